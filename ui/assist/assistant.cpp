#include "ui/assist/assistant.h"

#include "assist/completion.h"
#include "assist/format.h"
#include "assist/navigation.h"
#include "lint/silence.h"
#include "text/strings.h"
#include "text/tr.h"
#include "ui/assist/markup.h"
#include "ui/workspace/workspace.h"

#include <QDialog>
#include <QFileInfo>
#include <QKeyEvent>
#include <QScrollBar>
#include <QVBoxLayout>

namespace matchbook::ui {
namespace {

assist::Content contentOf(const Editor& editor) {
    return editor.language() == Language::Config   ? assist::Content::Config
           : editor.language() == Language::Submit ? assist::Content::Submit
                                                   : assist::Content::Expressions;
}

config::Dialect dialectOf(const Editor& editor) {
    return editor.language() == Language::Submit ? config::Dialect::Submit : config::Dialect::Config;
}

SourceFilePtr sourceOf(const Editor& editor) {
    return makeSource(editor.path(), std::string(editor.bytes()));
}

} // namespace

Assistant::Assistant(Workspace& workspace, Editor& editor)
    : QObject(&editor),
      workspace_(workspace),
      editor_(editor),
      chooser_(new Chooser(editor)),
      callTip_(new Tip(editor, QStringLiteral("call-tip"))),
      hover_(new Tip(editor, QStringLiteral("hover"))) {
    editor.installEventFilter(this);
    editor.viewport()->installEventFilter(this);
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, this, &Assistant::hideAll);
    // What is on offer was worked out for the text as it was. Typing opens the list again.
    connect(&editor, &Editor::textChanged, chooser_, &QWidget::hide);
}

template <typename Ask, typename Show>
void Assistant::askAt(QObject* owner, std::uint32_t offset, Ask ask, Show show) {
    if (!workspace_.project()) {
        return;
    }
    const SourceFilePtr source = sourceOf(editor_);
    const auto work = [ask, source, offset, content = contentOf(editor_), project = workspace_.project(),
                       selection = workspace_.selection(), my = workspace_.scratchMy()](const std::stop_token&) {
        const ads::Row slot = (*project->slots)[selection.slot];
        const ads::Row job = (*project->jobs)[selection.job];
        return ask(assist::Request{source, content, offset, *project,
                                   slot.index() < project->slots->size() ? &slot : nullptr,
                                   job.index() < project->jobs->size() ? &job : nullptr, my});
    };
    workspace_.asideLane().run(owner, work, [this, show, source, caret = editor_.caret()](const auto& answer) {
        if (editor_.isVisible() && editor_.caret() == caret && editor_.bytes() == source->text()) {
            show(answer);
        }
    });
}

bool Assistant::eventFilter(QObject* watched, QEvent* event) {
    if (!chooser_ || !callTip_ || !hover_) {
        return false;
    }
    if (watched != &editor_) {
        return handleMouse(*event);
    }
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) {
        hideAll();
    }
    return (event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride) &&
           handleKey(*static_cast<QKeyEvent*>(event));
}

bool Assistant::handleKey(QKeyEvent& event) {
    const bool closes =
        event.key() == Qt::Key_Escape && (chooser_->isVisible() || callTip_->isVisible() || hover_->isVisible());
    if (event.type() == QEvent::ShortcutOverride) {
        event.setAccepted(closes || event.isAccepted());
        return closes;
    }
    if (closes) {
        hideAll();
        return true;
    }
    workspace_.asideLane().cancel(this);
    hover_->hide();
    if (chooser_->handleKey(event)) {
        return true;
    }
    const bool wasCompleting = isCompleting_ && chooser_->isVisible();
    const bool types = !event.text().isEmpty() && event.text().front().isPrint();
    if (event.key() != Qt::Key_Shift) {
        chooser_->hide();
        QMetaObject::invokeMethod(
            this, [this, typed = types || (wasCompleting && event.key() == Qt::Key_Backspace)] { afterKey(typed); },
            Qt::QueuedConnection);
    }
    return false;
}

void Assistant::afterKey(bool typed) {
    if (!editor_.isVisible()) {
        return;
    }
    if (typed) {
        showCompletions(false);
    }
    const std::string_view before = editor_.bytes().substr(0, editor_.caret());
    if (callTip_->isVisible() || (typed && (before.ends_with('(') || before.ends_with(',')))) {
        showCallTip();
    }
}

std::optional<std::uint32_t> Assistant::offsetAt(QPoint point) const {
    const long offset = editor_.send(Editor::SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), point.y());
    return offset < 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(offset));
}

bool Assistant::handleMouse(QEvent& event) {
    if (event.type() == QEvent::ToolTip) {
        const auto offset = offsetAt(static_cast<QHelpEvent&>(event).pos());
        if (offset && !chooser_->isVisible()) {
            showHover(*offset, false);
        }
        return true;
    }
    if (event.type() == QEvent::Leave) {
        hover_->hide();
    } else if (event.type() == QEvent::MouseMove && hover_->isVisible()) {
        const auto offset = offsetAt(static_cast<QMouseEvent&>(event).pos());
        hover_->setVisible(offset && hovered_.contains(*offset));
    } else if (event.type() == QEvent::MouseButtonPress) {
        hideAll();
        const auto& press = static_cast<QMouseEvent&>(event);
        if (const auto offset = offsetAt(press.pos());
            offset && press.button() == Qt::LeftButton && press.modifiers() == Qt::ControlModifier) {
            editor_.send(Editor::SCI_GOTOPOS, *offset);
            goToDefinition();
            return true;
        }
    }
    return false;
}

void Assistant::hideAll() {
    workspace_.asideLane().cancel(this);
    workspace_.asideLane().cancel(&tipping_);
    for (QWidget* overlay : std::initializer_list<QWidget*>{chooser_, callTip_, hover_}) {
        if (overlay != nullptr) {
            overlay->hide();
        }
    }
}

void Assistant::say(const QString& text) {
    hovered_ = {};
    hover_->open(editor_.caret(), text.toHtmlEscaped(), Qt::BottomEdge);
}

void Assistant::showCompletions(bool isAsked) {
    askAt(this, editor_.caret(), assist::complete, [this, isAsked](const assist::Completions& found) {
        // After a name that is typed out in full, Enter must begin a new line.
        const bool isComplete =
            !found.items.empty() && equalsIgnoringCase(found.items.front().text, found.span.in(editor_.bytes()));
        if (found.items.empty() || (!isAsked && (!found.isWanted || isComplete))) {
            chooser_->hide();
            return;
        }
        std::vector<Chooser::Item> items;
        items.reserve(found.items.size());
        for (const assist::Completion& item : found.items) {
            items.push_back({toQString(item.text), item.detail});
        }
        isCompleting_ = true;
        chooser_->open(found.span.begin, items, [this, found](std::size_t index) {
            const TextEdit edit = assist::accept(editor_.bytes(), found.span, found.items[index]);
            editor_.applyEdits({edit});
            editor_.send(Editor::SCI_GOTOPOS, static_cast<long>(edit.span.begin + edit.replacement.size()));
            afterKey(edit.replacement.ends_with('(') || edit.replacement.ends_with('.'));
        });
    });
}

void Assistant::showCallTip() {
    askAt(&tipping_, editor_.caret(), assist::callTipAt, [this](const auto& tip) {
        if (tip) {
            callTip_->open(tip->offset, markupOf(*tip), Qt::TopEdge);
        } else {
            callTip_->hide();
        }
    });
}

Diagnostics Assistant::currentDiagnostics() const {
    Diagnostics current = editor_.diagnostics();
    const SourceFile* checked = nullptr;
    bool isCurrent = false;
    std::erase_if(current, [&](const Diagnostic& one) {
        if (const SourceFile* file = one.location.file.get(); std::exchange(checked, file) != file) {
            isCurrent = file != nullptr && file->text() == editor_.bytes();
        }
        return !isCurrent;
    });
    return current;
}

void Assistant::showHover(std::uint32_t offset, bool isAsked) {
    askAt(this, offset, assist::hoverAt, [this, offset, isAsked](const auto& hover) {
        QStringList parts;
        for (const Diagnostic& diagnostic : currentDiagnostics()) {
            if (diagnostic.location.span.contains(offset)) {
                parts << markupOf(diagnostic);
                hovered_ = diagnostic.location.span;
            }
        }
        if (hover) {
            parts << markupOf(*hover);
            hovered_ = hover->span;
        }
        if (!parts.empty()) {
            hover_->open(offset, parts.join(QStringLiteral("<hr>")), Qt::BottomEdge);
        } else if (isAsked) {
            say(Tr::tr("Put the caret on a knob, a macro, an attribute or a function."));
        }
    });
}

void Assistant::explain() {
    showHover(editor_.caret(), true);
}

void Assistant::quickFix() {
    const std::uint32_t caret = editor_.caret();
    const config::ParsedFilePtr file = config::parseFile(sourceOf(editor_), dialectOf(editor_));
    const bool hasStatements = editor_.language() != Language::Expressions;
    const config::Statement* statement = hasStatements ? file->statementAt(caret) : nullptr;
    const Span line = file->source->lineSpan(file->source->lineColumn(caret).line);
    const Span scope = statement != nullptr ? statement->location.span : line;
    Diagnostics near = currentDiagnostics();
    std::erase_if(near, [&](const Diagnostic& one) {
        return one.location.span.begin < scope.begin || one.location.span.begin > scope.end;
    });
    std::ranges::stable_partition(near, [&](const Diagnostic& one) {
        return one.location.span.begin <= caret && caret <= one.location.span.end;
    });

    std::vector<Fix> fixes;
    std::vector<Chooser::Item> items;
    for (const bool silences : {false, true}) {
        if (fixes.size() == 1) {
            editor_.applyEdits(fixes.front().edits);
            return;
        }
        for (const Diagnostic& diagnostic : near) {
            if (const auto fix = !silences       ? diagnostic.fix
                                 : hasStatements ? lint::silence(diagnostic, *file)
                                                 : std::nullopt) {
                fixes.push_back(*fix);
                items.push_back({fix->title, diagnostic.message});
            }
        }
    }
    if (fixes.empty()) {
        say(Tr::tr("There is no fix to offer here."));
        return;
    }
    isCompleting_ = false;
    chooser_->open(caret, items, [this, fixes](std::size_t index) { editor_.applyEdits(fixes[index].edits); });
}

void Assistant::goToDefinition() {
    askAt(this, editor_.caret(), assist::findDefinition, [this](const std::optional<Location>& place) {
        if (place) {
            workspace_.goTo(*place);
        } else {
            explain();
        }
    });
}

void Assistant::findUses() {
    askAt(this, editor_.caret(), assist::findUses, [this](const std::vector<Location>& uses) {
        std::vector<Chooser::Item> items;
        for (const Location& use : uses) {
            const int line = use.file->lineColumn(use.span.begin).line;
            items.push_back({QFileInfo(toQString(use.file->path())).fileName() + ':' + QString::number(line),
                             toQString(trim(use.file->lineSpan(line).in(use.file->text())).substr(0, 200))});
        }
        if (items.empty()) {
            say(Tr::tr("Put the caret on a name that the project's files use."));
            return;
        }
        isCompleting_ = false;
        chooser_->open(editor_.caret(), items, [this, uses](std::size_t index) { workspace_.goTo(uses[index]); });
    });
}

void Assistant::showExpanded() {
    askAt(this, editor_.caret(), assist::expandAt, [this](const auto& expanded) {
        if (!expanded || !expanded->fault.isEmpty()) {
            say(expanded ? expanded->fault : Tr::tr("Put the caret in a setting or on a macro."));
            return;
        }
        auto* dialog = new QDialog(editor_.window());
        dialog->setObjectName("expanded");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(Tr::tr("%1, fully expanded").arg(toQString(expanded->name)));
        auto* view = new Editor(expanded->name, Language::Expressions, dialog);
        view->load(expanded->text);
        view->setReadOnly(true);
        view->standardCommands()->find(QsciCommand::Cancel)->setKey(0); // Escape closes the dialog
        auto* layout = new QVBoxLayout(dialog);
        layout->setContentsMargins({});
        layout->addWidget(view);
        dialog->resize(940, std::clamp(view->lines() + 2, 6, 28) * view->textHeight(0));
        dialog->show();
    });
}

void Assistant::format() {
    std::vector<TextEdit> edits = editor_.language() == Language::Expressions
                                      ? std::vector<TextEdit>()
                                      : assist::format(sourceOf(editor_), dialectOf(editor_));
    if (editor_.hasSelectedText()) {
        std::erase_if(edits, [&](const TextEdit& edit) {
            return edit.span.end < editor_.send(Editor::SCI_GETSELECTIONSTART) ||
                   edit.span.begin > editor_.send(Editor::SCI_GETSELECTIONEND);
        });
    }
    if (edits.empty()) {
        say(Tr::tr("No expression here needs laying out."));
    }
    editor_.applyEdits(std::move(edits));
}

} // namespace matchbook::ui
