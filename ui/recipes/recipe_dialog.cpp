#include "ui/recipes/recipe_dialog.h"

#include "text/tr.h"
#include "ui/lessons/markdown_view.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/result_table.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace matchbook::ui {

using PreviewOrMistake = std::variant<recipes::Preview, QString>;

RecipeDialog::RecipeDialog(QWidget* parent, Workspace& workspace)
    : QDialog(parent),
      workspace_(workspace),
      project_(workspace.writtenSnapshot()->project),
      previewer_(std::make_shared<recipes::Previewer>(workspace.sources(), workspace.documents().files())),
      list_(new QListWidget),
      page_(makeScrollingPage()),
      title_(makeHeadline()),
      about_(makeNote()),
      form_(new QFormLayout),
      mistake_(makeCallout("mistake", "caution")),
      preview_(new QWidget),
      effect_(makeNote()),
      cores_(new ResultTable("recipeCores", Tr::tr("Cores of each submitter"), 5)),
      notes_(makeCallout("notes", "caution")),
      linesTitle_(makeNote()),
      lines_(new MarkdownView("lines")),
      addsChecks_(new QCheckBox(Tr::tr("Add its checks to matchbook.toml"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("recipes");
    setWindowTitle(Tr::tr("Recipes"));
    resize((QSize(1000, 680) * textScale()).boundedTo(parent->size() - QSize(40, 40)));
    makeDetails();

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole);
    insert_ = buttons->addButton(Tr::tr("Insert"), QDialogButtonBox::AcceptRole);
    insert_->setDefault(true);
    addsChecks_->setChecked(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &RecipeDialog::insert);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { workspace_.slowLane().cancel(this); });

    auto* grid = new QGridLayout(this);
    grid->addWidget(list_, 0, 0, 2, 1);
    grid->addWidget(page_.area, 0, 1, 1, 2);
    grid->addWidget(addsChecks_, 1, 1);
    grid->addWidget(buttons, 1, 2);
    grid->setColumnStretch(1, 1);
    fillList();
}

void RecipeDialog::fillList() {
    list_->setObjectName("recipeList");
    list_->setAccessibleName(Tr::tr("Recipes"));
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedWidth(width() / 3);
    std::string topic;
    for (const recipes::Recipe& recipe : recipes::allRecipes()) {
        if (std::exchange(topic, recipe.topic.english) != recipe.topic.english) {
            auto* heading = new QListWidgetItem(recipe.topic.translated(), list_);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(sectionFont());
            heading->setForeground(colors().muted);
            heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
            heading->setSizeHint({1, fontMetrics().height() * 2});
        }
        (new QListWidgetItem(recipe.title.translated(), list_))->setData(Qt::UserRole, toQString(recipe.name));
    }
    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        showRecipe(recipes::findRecipe(item->data(Qt::UserRole).toString().toStdString()));
    });
    list_->setCurrentRow(1);
    list_->setFocus();
}

void RecipeDialog::makeDetails() {
    effect_->setObjectName("effect");
    effect_->setProperty("role", "advice");
    lines_->setAccessibleName(Tr::tr("Lines to insert"));
    form_->setHorizontalSpacing(14);
    linesTitle_->setContentsMargins(0, 10, 0, 0);
    auto* results = new QVBoxLayout(preview_);
    results->setContentsMargins({});
    for (QWidget* part : QWidgetList{makeSectionTitle(Tr::tr("On this project")), effect_, cores_, notes_}) {
        results->addWidget(part);
    }
    checks_ = addColumn(*results);
    results->addWidget(linesTitle_);
    results->addWidget(lines_);

    page_.body->addWidget(title_);
    page_.body->addWidget(about_);
    page_.body->addLayout(form_);
    page_.body->addWidget(mistake_);
    page_.body->addWidget(preview_);
    page_.body->addStretch(1);
}

void RecipeDialog::showRecipe(const recipes::Recipe& recipe) {
    recipe_ = &recipe;
    answers_ = recipes::suggestAnswers(recipe, *project_);
    title_->setText(analysis::strong(recipe.title.translated()));
    about_->setText(analysis::joinSentences({recipe.about.translated(), recipe.caveat.translated()}));
    addsChecks_->setEnabled(!recipe.checks.empty() && project_->sources.folder);
    while (form_->rowCount() > 0) {
        form_->removeRow(0);
    }
    std::ranges::for_each(recipe.fields, [this](const recipes::Field& field) { addField(field); });
    QWidget* previous = list_;
    for (int row = 0; row < form_->rowCount(); ++row) {
        QWidget* field = form_->itemAt(row, QFormLayout::FieldRole)->widget();
        setTabOrder(std::exchange(previous, field), field);
    }
    requestPreview();
}

void RecipeDialog::addField(const recipes::Field& field) {
    const auto answer = [this, name = field.name](const QString& text) {
        answers_[name] = text.toStdString();
        requestPreview();
    };
    const QString suggestion = toQString(answers_.at(field.name));
    QWidget* widget = nullptr;
    if (field.type == recipes::FieldType::Flag) {
        auto* box = new QCheckBox;
        box->setChecked(suggestion == "true");
        connect(box, &QCheckBox::toggled, this, [answer](bool isOn) { answer(isOn ? "true" : "false"); });
        widget = box;
    } else {
        auto* line = new QLineEdit(suggestion);
        line->setFont(codeFont());
        connect(line, &QLineEdit::textChanged, this, answer);
        widget = line;
    }
    widget->setObjectName(toQString(field.name));
    widget->setAccessibleName(field.label.translated());
    form_->addRow(field.label.translated(), widget);
}

void RecipeDialog::requestPreview() {
    workspace_.slowLane().cancel(this);
    try {
        const recipes::Order order(*recipe_, answers_, *project_);
        // The effect on a large pool takes seconds, and neither the lines nor inserting need wait for it.
        showPreview({recipes::combine(order, *project_), Tr::tr("Working…")});
        showMistake({});
        const auto work = [previewer = previewer_, order](const std::stop_token& stop) -> PreviewOrMistake {
            try {
                return previewer->preview(order, stop);
            } catch (const InputError& error) {
                return messageOf(error);
            }
        };
        workspace_.slowLane().run(this, work, [this](const PreviewOrMistake& outcome) {
            const auto* preview = std::get_if<recipes::Preview>(&outcome);
            preview != nullptr ? showPreview(*preview) : showMistake(std::get<QString>(outcome));
        });
    } catch (const InputError& error) {
        showMistake(messageOf(error));
    }
}

void RecipeDialog::showPreview(const recipes::Preview& preview) {
    effect_->setText(preview.headline);
    TableData cores{{{Tr::tr("Submitter"), Sizing::Fill},
                     numberColumn(Tr::tr("Cores now")),
                     numberColumn(Tr::tr("With the recipe"))}};
    for (const analysis::CoreChange& change : preview.cores) {
        cores.rows.push_back({{{toQString(change.submitter)},
                               numberCell(analysis::formatNumber(change.before)),
                               numberCell(analysis::formatNumber(change.after))}});
    }
    cores_->setOrHide(std::move(cores));
    const recipes::Combination& combination = preview.combination;
    setOrHide(notes_, combination.notes.mid(0, 6).join(u'\n'));
    clearColumn(*checks_);
    for (const recipes::CheckPreview& check : preview.checks) {
        const QString before =
            check.passedBefore ? Tr::tr("Without the recipe, it holds.") : Tr::tr("Without the recipe, it fails.");
        checks_->addWidget(makeGoalRow(check.passes, check.name, analysis::joinSentences({check.explanation, before})));
    }
    const QString file = combination.path.empty() ? "condor_config" : QFileInfo(toQString(combination.path)).fileName();
    setOrHide(linesTitle_,
              combination.lines.empty() ? QString() : Tr::tr("These lines go at the end of %1:").arg(file));
    lines_->display(combination.lines.empty() ? QString() : "```config\n" + toQString(combination.lines) + "```");
}

void RecipeDialog::showMistake(const QString& text) {
    setOrHide(mistake_, text);
    preview_->setVisible(text.isEmpty());
    insert_->setEnabled(text.isEmpty());
}

void RecipeDialog::insert() {
    try {
        const recipes::Order order(*recipe_, answers_, *project_);
        workspace_.edit(recipes::insert(order, *project_, addsChecks_->isEnabled() && addsChecks_->isChecked()));
        workspace_.currentEditor()->setFocus();
        accept();
    } catch (const InputError& error) {
        setOrHide(mistake_, messageOf(error));
    }
}

} // namespace matchbook::ui
