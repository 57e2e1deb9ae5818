#include "ui/reference/reference_panel.h"

#include "text/tr.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/result_table.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace matchbook::ui {
namespace {

using Tried = std::variant<classad::Value, QString>;

TableData truthTableOf(const reference::Entry& entry) {
    const auto values = reference::truthTable(entry);
    const bool hasTwo = !values.empty() && values.front().size() > 1;
    TableData table{{{hasTwo ? QStringLiteral("a ↓  b →") : QStringLiteral("a")}}};
    for (std::size_t row = 0; row < values.size(); ++row) {
        const QString operand = toQString(entry.operands[row]);
        if (row < values[row].size()) {
            table.columns.push_back({hasTwo ? operand : toQString(entry.form)});
        }
        TableRow& cells = table.rows.emplace_back(std::vector<Cell>{{operand, Face::Code}});
        std::ranges::transform(values[row], std::back_inserter(cells.cells), valueCell);
    }
    return table;
}

void showTried(QLabel& label, const Tried& tried) {
    const auto* value = std::get_if<classad::Value>(&tried);
    const Tone tone = value != nullptr ? valueCell(*value).pill.value_or(colors().accent) : colors().bad;
    label.setText(value != nullptr ? analysis::formatValue(*value) : std::get<QString>(tried));
    label.setStyleSheet(QStringLiteral("background: %1; color: %2; border-radius: 5px; padding: 4px 8px")
                            .arg(tone.tint.name(), tone.ink.name()));
}

} // namespace

ReferencePanel::ReferencePanel(Workspace& workspace, const Actions& actions)
    : ResultView(workspace, actions, "reference", Tr::tr("Reference"), Layout::Page),
      query_(makeField("query", Tr::tr("Search operators and functions"))),
      list_(new ResultTable("entries", Tr::tr("Operators and functions"), 5)),
      about_(makeHeadline()),
      truths_(new ResultTable("truths", Tr::tr("Truth table"), 5)),
      trial_(new QWidget) {
    auto* grid = new QGridLayout(trial_);
    grid->setContentsMargins({});
    grid->addWidget(makeNote(Tr::tr("Change the examples. MY is the selected slot, and TARGET the selected job.")), 0,
                    0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 1);
    for (Example& example : examples_) {
        example = {makeField("example", Tr::tr("An expression of your own")), makeNote()};
        example.text->setFont(codeFont());
        example.value->setObjectName("value");
        example.value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(example.text, grid->rowCount(), 0, Qt::AlignTop);
        grid->addWidget(example.value, grid->rowCount() - 1, 1);
        connect(example.text, &QLineEdit::textEdited, this, &ReferencePanel::invalidate);
    }

    fillPage({query_, list_, about_, truths_, trial_});
    query_->installEventFilter(this);
    connect(query_, &QLineEdit::textChanged, this, &ReferencePanel::search);
    connect(&workspace, &Workspace::selectionChanged, this, &ReferencePanel::invalidate);
}

void ReferencePanel::lookUp(const QString& text) {
    query_->setText(text.isEmpty() ? query_->text() : text);
    search();
    showContent();
    query_->selectAll();
    query_->setFocus();
}

void ReferencePanel::search() {
    found_ = reference::search(query_->text());
    choose(0);
}

void ReferencePanel::choose(std::size_t index) {
    chosen_ = index;
    const auto given = found_.empty() ? std::vector<std::string>() : found_[index].examples;
    for (std::size_t place = 0; place < examples_.size(); ++place) {
        examples_[place].text->setText(place < given.size() ? toQString(given[place]) : QString());
        examples_[place].text->setCursorPosition(0);
    }
    showTables();
    list_->scrollTo(list_->model()->index(static_cast<int>(index), 0));
    invalidate();
}

void ReferencePanel::showTables() {
    TableData list{{{Tr::tr("Name")}, {Tr::tr("Meaning"), Sizing::Fill}}};
    for (std::size_t index = 0; index < found_.size(); ++index) {
        list.rows.push_back({.cells = {{toQString(found_[index].name), Face::Code}, mutedCell(found_[index].about)},
                             .highlighted = index == chosen_,
                             .click = [this, index] { choose(index); }});
    }
    list_->setOrHide(std::move(list));
    trial_->setVisible(!found_.empty());
    truths_->setOrHide(found_.empty() ? TableData() : truthTableOf(found_[chosen_]));
    about_->setText(richText(found_.empty() ? Tr::tr("No operator or function fits these words.")
                                            : "<b>" + analysis::code(toQString(found_[chosen_].form)) + "</b><br>" +
                                                  analysis::escaped(found_[chosen_].about)));
}

void ReferencePanel::request() {
    showTables();
    showContent();
    const std::array texts{examples_[0].text->text().toStdString(), examples_[1].text->text().toStdString()};
    const auto work = [texts, project = workspace().project(),
                       chosen = workspace().selection()](const std::stop_token&) {
        const auto adOf = [](const ads::Table& table, ads::RowIndex row) {
            return row < table.size() ? classad::ClassAd::copyOf(table[row]) : classad::ClassAd();
        };
        const classad::ClassAd slot = adOf(*project->slots, chosen.slot);
        const classad::ClassAd job = adOf(*project->jobs, chosen.job);
        return std::array{reference::tryOut(texts[0], slot, job, project->environment),
                          reference::tryOut(texts[1], slot, job, project->environment)};
    };
    workspace().fastLane().run(this, work, [this](const std::array<Tried, 2>& values) {
        for (std::size_t place = 0; place < values.size(); ++place) {
            showTried(*examples_[place].value, values[place]);
            examples_[place].value->setVisible(!examples_[place].text->text().trimmed().isEmpty());
        }
    });
}

bool ReferencePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const std::size_t next = key == Qt::Key_Down ? chosen_ + 1 : key == Qt::Key_Up ? chosen_ - 1 : found_.size();
    if (next < found_.size()) {
        choose(next);
    }
    return next < found_.size();
}

} // namespace matchbook::ui
