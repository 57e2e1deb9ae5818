#include "all_views.h"
#include "support/suite.h"

#include <QLabel>

namespace matchbook::testing {

class StrangersTextTest : public QObject {
    Q_OBJECT

    /// Whatever Qt may read as HTML.
    static QStringList markupIn(const QWidget& widget) {
        QStringList texts{widget.toolTip()};
        if (const auto* label = qobject_cast<const QLabel*>(&widget);
            label != nullptr && label->textFormat() != Qt::PlainText) {
            texts.append(label->text());
        }
        if (const auto* table = qobject_cast<const QAbstractItemView*>(&widget);
            table != nullptr && table->model() != nullptr) {
            const QAbstractItemModel& model = *table->model();
            for (int row = 0; row < model.rowCount(); ++row) {
                for (int column = 0; column < model.columnCount(); ++column) {
                    texts.append(model.index(row, column).data(Qt::ToolTipRole).toString());
                }
            }
        }
        return texts;
    }

private Q_SLOTS:
    void namesAndValuesStayText() {
        auto files =
            WindowDriver::smallPool("START = Name != \"<img>\"\nNEGOTIATOR_PRE_JOB_RANK = size(\"<img>\") * Cpus\n"
                                    "GROUP_NAMES = <img>\nGROUP_QUOTA_<img> = 4\n");
        files["machines.ads"].replace("small", "<img>small").replace("big", "<img>big");
        files["jobs.ads"].replace("alice", "<img>alice").replace("bob", "<img>bob");
        files["matchbook.toml"] = "format = 1\ntitle = '<img>'\ndescription = '<img>'\n"
                                  "[[checks]]\nname = '<img>'\neach = 'job'\nexpect = 'Owner == \"<img>\"'\n";
        WindowDriver driver(files);
        QStringList markup;
        for (const QStringList views = viewsOf(driver); const QString& view : views) {
            driver.window().showView(view);
            driver.settle();
        }
        for (const QWidgetList widgets = driver.window().findChildren<QWidget*>(); const QWidget* widget : widgets) {
            markup.append(markupIn(*widget));
        }
        QVERIFY(!markup.filter("&lt;img&gt;").isEmpty());
        QCOMPARE(markup.filter("<img>").join(u'\n'), "");
    }
};

const bool strangersTextTestIsRegistered = registerTest<StrangersTextTest>();

} // namespace matchbook::testing

#include "strangers_text_test.moc"
