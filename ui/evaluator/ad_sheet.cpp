#include "ui/evaluator/ad_sheet.h"

#include "classad/printer.h"
#include "text/strings.h"
#include "text/tr.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/result_table.h"
#include "ui/workspace/workspace.h"

#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace matchbook::ui {

AdSheet::AdSheet(Workspace& workspace)
    : workspace_(workspace),
      field_(makeField("attributeField", Tr::tr("Find, or add Name = value"))),
      table_(new ResultTable("attributes", Tr::tr("Attributes"))),
      note_(makeNote()) {
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 6, 8, 2);
    top->addWidget(field_);
    note_->setContentsMargins(8, 4, 8, 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(table_);
    layout->addWidget(note_);
    connect(field_, &QLineEdit::textChanged, this, &AdSheet::fill);
    connect(field_, &QLineEdit::returnPressed, this, &AdSheet::addTyped);
}

void AdSheet::showAd(analysis::AdSet set, ads::RowIndex row) {
    set_ = set;
    row_ = row;
    fill();
}

void AdSheet::fill() {
    const project::ProjectPtr project = workspace_.project();
    const ads::Table& table = *analysis::tableOf(*project, set_);
    const bool isImported = !workspace_.isAtMoment() && analysis::sourceOfAd(*project, set_, row_).has_value();
    auto attributes = row_ < table.size() ? table[row_].attributes() : std::vector<classad::Attribute>();
    std::ranges::sort(attributes, LessIgnoringCase(), [](const classad::Attribute& each) { return each.name.text(); });
    const QString sought = field_->text().section(u'=', 0, 0).trimmed();

    TableData data{.columns = {{Tr::tr("Attribute"), Sizing::Elastic, 0.5}, {Tr::tr("Value"), Sizing::Fill, 0.46}}};
    for (const classad::Attribute& attribute : attributes) {
        const QString name = toQString(attribute.name.text());
        if (!name.contains(sought, Qt::CaseInsensitive)) {
            continue;
        }
        Cell value = numberCell(toQString(classad::print(*attribute.expression)));
        if (set_ == analysis::AdSet::Slots &&
            std::ranges::count(project->overlays, attribute.name, &project::Overlay::attribute) > 0) {
            value.ink = colors().muted;
            value.toolTip = Tr::tr("The project's configuration sets this: %1").arg(value.text);
        } else if (isImported) {
            value.edit = [this, name](const QString& text) { setAttribute(name, text); };
        }
        data.rows.push_back({.cells = {{.text = name}, value}, .key = name});
    }
    table_->setTable(std::move(data));
    const QString origin = workspace_.isAtMoment()          ? Tr::tr("As the simulation has it at this moment.")
                           : set_ == analysis::AdSet::Slots ? Tr::tr("Made from matchbook.toml.")
                                                            : Tr::tr("Made from a submit file.");
    setOrHide(note_, attributes.empty() ? QString() : isImported ? Tr::tr("Click a value to change it.") : origin);
}

void AdSheet::setAttribute(const QString& name, const QString& expression) {
    const auto source =
        workspace_.isAtMoment() ? std::nullopt : analysis::sourceOfAd(*workspace_.project(), set_, row_);
    if (!source) {
        return;
    }
    attempt(this, [&] {
        workspace_.editAd(*source, [&](const std::string& text) {
            return analysis::editAttribute(*source, text, name.toStdString(), expression.toStdString());
        });
    });
}

void AdSheet::addTyped() {
    if (const QString text = field_->text(); text.contains(u'=')) {
        setAttribute(text.section(u'=', 0, 0), text.section(u'=', 1));
        field_->setText(text.section(u'=', 0, 0).trimmed());
    }
}

} // namespace matchbook::ui
