#include "window_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>
#include <QTextDocumentFragment>

namespace matchbook::testing {
namespace {

constexpr int patienceMs = 120'000;

void typeAnew(QWidget* field, const QString& text) {
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
}

} // namespace

WindowDriver::WindowDriver(const Contents& files) {
    for (const auto& [name, bytes] : files) {
        write(name, bytes);
    }
    window_.resize(1280, 720);
    window_.show();
    window_.projects().open({folder_.path()});
    settle();
}

WindowDriver::Contents WindowDriver::smallPool(const QByteArray& config) {
    const auto slot = [](const char* name, int cpus, int memory) {
        return QStringLiteral("Name = \"slot1@%1\"\nMachine = \"%1\"\nState = \"Unclaimed\"\nCpus = %2\nMemory = %3\n"
                              "MyType = \"Machine\"\nSlotID = 1\nRank = 0\nStart = true\nRequirements = START\n\n")
            .arg(name)
            .arg(cpus)
            .arg(memory)
            .toUtf8();
    };
    const auto job = [](int cluster, const char* owner, int memory) {
        return QStringLiteral("ClusterId = %1\nProcId = 0\nOwner = \"%2\"\nUser = \"%2@example.org\"\nJobStatus = 1\n"
                              "MyType = \"Job\"\nRequestCpus = 1\nRequestMemory = %3\nRequirements = true\n\n")
            .arg(cluster)
            .arg(owner)
            .arg(memory)
            .toUtf8();
    };
    return {{"condor_config", config},
            {"machines.ads", slot("small", 2, 4096) + slot("big", 8, 65536)},
            {"jobs.ads", job(1, "alice", 1000) + job(2, "bob", 8000)}};
}

QByteArray WindowDriver::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

void WindowDriver::write(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    saveFile(path(name).toStdString(), bytes.toStdString());
}

void WindowDriver::settle() {
    QTest::qWait(1);
    if (!QTest::qWaitFor([this] { return !workspace_.isBehind() && !workspace_.isBusy(); }, patienceMs)) {
        throw std::runtime_error("the window never came to rest");
    }
    QTest::qWait(1);
}

void WindowDriver::trigger(const QString& actionId) {
    window_.commands().find(actionId)->trigger();
    settle();
}

void WindowDriver::typeOver(std::string_view old, const QString& text) {
    const std::size_t begin = editor().bytes().find(old);
    if (begin == std::string_view::npos) {
        throw std::runtime_error("the editor does not hold " + std::string(old));
    }
    editor().send(ui::Editor::SCI_SETSEL, static_cast<long>(begin), static_cast<long>(begin + old.size()));
    if (text.isEmpty()) {
        QTest::keyClick(&editor(), Qt::Key_Delete);
    }
    for (const QChar character : text) {
        character == u'\n' ? QTest::keyClick(&editor(), Qt::Key_Return) : QTest::keyClicks(&editor(), character);
    }
    settle();
}

void WindowDriver::answer(QMessageBox::StandardButton button) {
    lastMessage_.clear();
    auto* poll = new QTimer(&window_);
    QObject::connect(poll, &QTimer::timeout, poll, [this, poll, button] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            poll->stop();
            lastMessage_ = box->text();
            box->button(button)->click();
        }
    });
    poll->start(1);
}

void WindowDriver::fillForm(const std::map<QString, QString>& fields) {
    QWidget* form = QApplication::activeModalWidget();
    for (const auto& [name, text] : fields) {
        typeAnew(form->findChild<QWidget*>(name), text);
    }
    QTest::keyClick(form, Qt::Key_Return);
    settle();
}

QString WindowDriver::label(const char* view, const char* name) {
    const QLabel& found = find<QLabel>(name, view);
    return found.isVisible() ? QTextDocumentFragment::fromHtml(found.text()).toPlainText() : QString();
}

QModelIndex WindowDriver::row(const char* table, const QString& text) {
    const QAbstractItemModel& model = *find<ui::ResultTable>(table).model();
    for (std::vector<QModelIndex> parents{{}}; !parents.empty(); parents.erase(parents.begin())) {
        for (int position = 0; position < model.rowCount(parents.front()); ++position) {
            const QModelIndex index = model.index(position, 0, parents.front());
            if (index.data() == text || index.siblingAtColumn(1).data() == text) {
                return index;
            }
            parents.push_back(index);
        }
    }
    throw std::runtime_error(std::string(table) + " has no row " + text.toStdString());
}

QString WindowDriver::cell(const char* table, const QString& rowText, int column) {
    return row(table, rowText).siblingAtColumn(column).data().toString();
}

void WindowDriver::click(const char* table, const QString& rowText, int column) {
    auto& view = find<ui::ResultTable>(table);
    const QModelIndex index = row(table, rowText).siblingAtColumn(column);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    settle();
}

void WindowDriver::typeInCell(const char* table, const QString& rowText, int column, const QString& text) {
    click(table, rowText, column);
    auto* field = find<ui::ResultTable>(table).indexWidget(row(table, rowText).siblingAtColumn(column));
    if (field == nullptr) {
        throw std::runtime_error("the cell cannot be edited");
    }
    typeAnew(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    QTest::qWait(1);
    settle();
}

} // namespace matchbook::testing
