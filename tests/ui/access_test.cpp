#include "language/language.h"
#include "lessons/lesson.h"
#include "support/suite.h"
#include "window_driver.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>

#include <typeinfo>

namespace matchbook::testing {
namespace {

/// What is wrong with a widget, or nothing.
using Audit = std::function<QString(QWidget&)>;

template <typename... Kinds>
bool isOneOf(const QWidget* widget) {
    return (... || (dynamic_cast<const Kinds*>(widget) != nullptr));
}

QString pathOfWidget(const QWidget& widget) {
    const QString label = widget.property("text").toString() + widget.accessibleName();
    QString path = QStringLiteral("%1 “%2”").arg(typeid(widget).name(), label.left(60));
    for (const QWidget* outer = &widget; outer != nullptr; outer = outer->parentWidget()) {
        if (!outer->objectName().isEmpty()) {
            path.prepend(outer->objectName() + " > ");
        }
    }
    return path;
}

/// Shows every tab, bar, form and popup of the window, and audits whatever can be seen each time.
class Round {
public:
    explicit Round(std::vector<Audit> audits) : audits_(std::move(audits)) {
        driver_.window().projects().openExample("tour");
        driver_.window().showView("reference"); // it has no tab until it is asked for
        driver_.settle();
        showEachTab();
        for (const std::vector<QAction*> all = driver_.window().commands().all(); QAction * action : all) {
            if (action->isEnabled() && action->text().endsWith(u'…')) {
                showForm(*action);
            }
        }
        driver_.window().openLesson(lessons::builtInLessons().back()->name());
        driver_.trigger("learn.hint");
        look(driver_.window());
        driver_.trigger("learn.solution");
        look(driver_.window());
        driver_.window().setPresenting(true, false);
        showEachTab();
        driver_.window().setPresenting(false);
    }

    const QStringList& faults() const { return faults_; }

private:
    void look(QWidget& top) {
        top.activateWindow();
        QTest::qWait(1);
        const QList<QWidget*> widgets = top.findChildren<QWidget*>() << &top;
        for (const QPointer<QWidget>& widget : QList<QPointer<QWidget>>(widgets.begin(), widgets.end())) {
            for (const Audit& audit : audits_) {
                const bool isShown = widget && widget->isVisible() && widget->window() == &top;
                if (const QString fault = isShown ? audit(*widget) : QString(); !fault.isEmpty()) {
                    faults_.append(pathOfWidget(*widget) + ' ' + fault);
                }
            }
        }
        faults_.removeDuplicates();
    }

    void showEachTab() {
        for (const QList<QTabWidget*> all = driver_.window().findChildren<QTabWidget*>(); QTabWidget * tabs : all) {
            for (int index = tabs->count() - 1; index >= 0; --index) {
                if (!driver_.window().showView(tabs->widget(index)->objectName())) {
                    tabs->setCurrentIndex(index);
                }
                driver_.settle();
                look(driver_.window());
            }
        }
    }

    void showForm(QAction& action) {
        bool hasLooked = false;
        const auto lookAndClose = [&] {
            QWidget* popup = QApplication::activePopupWidget();
            QWidget* form = popup != nullptr ? popup : QApplication::activeModalWidget();
            if (form != nullptr && !std::exchange(hasLooked, true)) {
                if (!isOneOf<QFileDialog>(form)) {
                    look(*form);
                }
                form->close();
            }
        };
        QTimer poll; // some forms return only when they are closed
        QObject::connect(&poll, &QTimer::timeout, lookAndClose);
        poll.start(1);
        action.trigger();
        driver_.settle();
        lookAndClose();
        if (!hasLooked) {
            look(driver_.window());
        }
    }

    std::vector<Audit> audits_;
    WindowDriver driver_{{}};
    QStringList faults_;
};

/// Qt's controls work their own parts from the keyboard.
bool isPartOfControl(const QWidget& widget) {
    return isOneOf<QHeaderView>(&widget) ||
           isOneOf<QComboBox, QAbstractSpinBox, QLineEdit, QTabBar, QMenuBar>(widget.parentWidget());
}

bool takesTab(const QWidget& widget) {
    return widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
}

bool isChart(const QWidget& widget) {
    return widget.metaObject() == &QWidget::staticMetaObject && typeid(widget) != typeid(QWidget) &&
           widget.findChild<QWidget*>() == nullptr;
}

QString auditName(QWidget& widget) {
    if (isChart(widget) && widget.accessibleDescription().isEmpty()) {
        return "is a chart without an accessible description";
    }
    if (widget.accessibleDescription().contains("</")) {
        return "has markup in its description";
    }
    if (!takesTab(widget) || isPartOfControl(widget) || isOneOf<QTabBar>(&widget)) {
        return {};
    }
    // A combo box gives its current item for a name.
    const QString name = isOneOf<QComboBox>(&widget)
                             ? widget.accessibleName()
                             : QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
    return std::ranges::any_of(name, [](QChar one) { return one.isLetter(); }) ? "" : "has no accessible name";
}

QString auditKeyboard(QWidget& widget) {
    const bool isControl =
        isOneOf<QAbstractButton, QComboBox, QAbstractSpinBox, QLineEdit, QSlider, QAbstractItemView>(&widget);
    // A popup passes keys on to its list, and the editor types tabs.
    if (isPartOfControl(widget) || widget.window()->windowType() == Qt::Popup || isOneOf<ui::Editor>(&widget)) {
        return {};
    }
    if (!takesTab(widget)) {
        return isControl && widget.isEnabled() && widget.focusProxy() == nullptr ? "is not reached by Tab" : "";
    }
    widget.setFocus(Qt::TabFocusReason);
    for (int presses = 0; presses < 8 && widget.hasFocus(); ++presses) { // a date has several fields
        QTest::keyClick(&widget, Qt::Key_Tab);
    }
    return widget.hasFocus() ? "cannot be left by Tab" : "";
}

QString auditFit(QWidget& widget) {
    if (widget.isWindow()) {
        return widget.width() > 1280 || widget.height() > 720 ? "is larger than the screen" : "";
    }
    if (const auto* area = qobject_cast<QScrollArea*>(&widget)) {
        return area->widget()->width() > area->viewport()->width() ? "has to be scrolled sideways" : "";
    }
    if (const auto* table = dynamic_cast<ui::ResultTable*>(&widget)) {
        return table->horizontalScrollBar()->maximum() > 0 ? "has to be scrolled sideways" : "";
    }
    const auto* label = qobject_cast<QLabel*>(&widget);
    const bool hasFixedText = label != nullptr ? !label->wordWrap() : isOneOf<QAbstractButton, QTabBar>(&widget);
    return hasFixedText && !isPartOfControl(widget) && widget.width() < widget.sizeHint().width() ? "is cut off" : "";
}

/// The captions of any two actions that one key stands for.
QStringList clashes(const QList<QAction*>& actions, const std::function<QKeySequence(const QAction&)>& keyOf) {
    std::map<QKeySequence, QString> captions;
    QStringList found;
    for (const QAction* action : actions) {
        if (const QKeySequence key = keyOf(*action); !key.isEmpty() && !captions.emplace(key, action->text()).second) {
            found.append(captions[key] + " and " + action->text());
        }
    }
    return found;
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

    static void addLanguages() {
        QTest::addColumn<QString>("code");
        for (const QStringList codes = language::available(); const QString& code : codes) {
            QTest::newRow(qPrintable(code)) << code;
        }
    }

private Q_SLOTS:
    void cleanup() { language::use(QLocale::English); }

    void everyControlIsNamedReachableAndWhole_data() { addLanguages(); }
    void everyControlIsNamedReachableAndWhole() {
        QFETCH(const QString, code);
        language::use(language::named(code));
        const QStringList faults = Round({auditName, auditKeyboard, auditFit}).faults();
        for (const QString& fault : faults) {
            qWarning().noquote() << fault;
        }
        QVERIFY(faults.isEmpty());
    }

    void noKeyHasTwoMeanings_data() { addLanguages(); }
    void noKeyHasTwoMeanings() {
        QFETCH(const QString, code);
        language::use(language::named(code));
        ui::Workspace workspace;
        const ui::MainWindow window(workspace);
        const auto mnemonic = [](const QAction& action) { return QKeySequence::mnemonic(action.text()); };
        QStringList found = clashes(window.actions(), &QAction::shortcut);
        found += clashes(window.menuBar()->actions(), mnemonic);
        for (const QList<QMenu*> menus = window.findChildren<QMenu*>(); const QMenu* menu : menus) {
            found += clashes(menu->actions(), mnemonic);
        }
        QCOMPARE(found.join("; "), "");
    }
};

const bool accessRegistered = registerTest<AccessTest>();

} // namespace matchbook::testing

#include "access_test.moc"
