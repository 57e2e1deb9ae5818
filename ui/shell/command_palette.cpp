#include "ui/shell/command_palette.h"

#include "text/tr.h"
#include "ui/shell/actions.h"
#include "ui/theme/theme.h"

#include <QMenu>
#include <QStandardItemModel>

namespace matchbook::ui {
namespace {

QString fullName(const QAction& action) {
    const auto* menu = static_cast<const QMenu*>(action.parent());
    return Tr::tr("%1: %2", "a menu and its action").arg(menu->title(), action.text()).remove(u'&');
}

} // namespace

CommandPalette::CommandPalette(QWidget& window, const Actions& actions)
    : QObject(&window),
      window_(window),
      actions_(actions),
      model_(new QStandardItemModel(0, 2, this)),
      popup_(new SearchPopup(&window, Tr::tr("Type a command"), model_)) {
    connect(popup_, &SearchPopup::searched, this, &CommandPalette::search);
    connect(popup_, &SearchPopup::chosen, this,
            [this](const QModelIndex& index) { found_[static_cast<std::size_t>(index.row())]->trigger(); });
}

void CommandPalette::open() {
    constexpr int width = 560;
    popup_->openAt(window_.mapToGlobal(QPoint((window_.width() - width) / 2, 70)), width);
}

void CommandPalette::search(const QString& text) {
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    found_.clear();
    model_->setRowCount(0);
    for (QAction* action : actions_.all()) {
        const QString name = fullName(*action);
        if (action->isEnabled() &&
            std::ranges::all_of(words, [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); })) {
            auto* keys = new QStandardItem(action->shortcut().toString(QKeySequence::NativeText));
            keys->setForeground(colors().muted);
            keys->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            model_->appendRow({new QStandardItem(name), keys});
            found_.push_back(action);
        }
    }
    popup_->setCurrent({});
}

} // namespace matchbook::ui
