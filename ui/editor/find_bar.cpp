#include "ui/editor/find_bar.h"

#include "text/tr.h"
#include "ui/widgets/labels.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace matchbook::ui {
namespace {

long replaceTarget(const Editor& editor, const QString& replacement) {
    const std::string bytes = replacement.toStdString();
    editor.SendScintilla(Editor::SCI_REPLACETARGET, bytes.size(), bytes.c_str());
    return editor.send(Editor::SCI_GETTARGETEND);
}

} // namespace

FindBar::FindBar(Workspace& workspace)
    : workspace_(workspace),
      sought_(makeField("find", Tr::tr("Find"))),
      replacement_(makeField("replacement", Tr::tr("Replace with"))),
      matchCase_(new QCheckBox(Tr::tr("Match case"))),
      outcome_(makeCaption()) {
    setObjectName("findBar");
    auto* replaceButton = makeButton(Tr::tr("Replace"), [this] { replaceOne(); });
    auto* replaceAllButton = makeButton(Tr::tr("Replace all"), [this] { replaceAll(); });
    replaceWidgets_ = {replacement_, replaceButton, replaceAllButton};

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->setColumnStretch(0, 1);
    layout->addWidget(sought_, 0, 0);
    layout->addWidget(makeButton(Tr::tr("Previous"), [this] { find(Direction::Previous); }), 0, 1);
    layout->addWidget(makeButton(Tr::tr("Next"), [this] { find(Direction::Next); }), 0, 2);
    layout->addWidget(matchCase_, 0, 3);
    layout->addWidget(outcome_, 0, 4);
    layout->addWidget(replacement_, 1, 0);
    layout->addWidget(replaceButton, 1, 1);
    layout->addWidget(replaceAllButton, 1, 2);
    auto* closeButton = makeButton(Tr::tr("Close"), [this] { hide(); });
    closeButton->setProperty("quiet", true);
    layout->addWidget(closeButton, 0, 5);

    connect(sought_, &QLineEdit::textEdited, this, [this] { find(Direction::Here); });
    connect(sought_, &QLineEdit::returnPressed, this, [this] { find(Direction::Next); });
    connect(replacement_, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
    hide();
}

void FindBar::open(bool withReplace) {
    for (QWidget* widget : std::as_const(replaceWidgets_)) {
        widget->setVisible(withReplace);
    }
    if (const QString selected = workspace_.currentEditor()->selectedText();
        !selected.isEmpty() && !selected.contains(u'\n')) {
        sought_->setText(selected);
    }
    show();
    sought_->selectAll();
    sought_->setFocus();
}

bool FindBar::search(long from, long to) const {
    const Editor& editor = *workspace_.currentEditor();
    const std::string bytes = sought_->text().toStdString();
    editor.send(Editor::SCI_SETSEARCHFLAGS, matchCase_->isChecked() ? Editor::SCFIND_MATCHCASE : 0);
    editor.send(Editor::SCI_SETTARGETRANGE, from, to);
    return !bytes.empty() && editor.SendScintilla(Editor::SCI_SEARCHINTARGET, bytes.size(), bytes.c_str()) >= 0;
}

void FindBar::find(Direction direction) {
    const Editor& editor = *workspace_.currentEditor();
    const long from =
        editor.send(direction == Direction::Next ? Editor::SCI_GETSELECTIONEND : Editor::SCI_GETSELECTIONSTART);
    const long end = direction == Direction::Previous ? 0 : editor.length();
    const bool found = search(from, end) || search(editor.length() - end, end);
    if (found) {
        editor.send(Editor::SCI_SETSEL, editor.send(Editor::SCI_GETTARGETSTART), editor.send(Editor::SCI_GETTARGETEND));
    }
    outcome_->setText(found || sought_->text().isEmpty() ? QString() : Tr::tr("Not found"));
}

void FindBar::replaceOne() {
    const Editor& editor = *workspace_.currentEditor();
    if (search(editor.send(Editor::SCI_GETSELECTIONSTART), editor.send(Editor::SCI_GETSELECTIONEND))) {
        editor.send(Editor::SCI_GOTOPOS, replaceTarget(editor, replacement_->text()));
    }
    find(Direction::Next);
}

void FindBar::replaceAll() {
    Editor& editor = *workspace_.currentEditor();
    int count = 0;
    editor.beginUndoAction();
    for (long from = 0; search(from, editor.length()); ++count) {
        from = replaceTarget(editor, replacement_->text());
    }
    editor.endUndoAction();
    outcome_->setText(Tr::tr("%Ln replaced", nullptr, count));
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        hide();
        workspace_.currentEditor()->setFocus();
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace matchbook::ui
