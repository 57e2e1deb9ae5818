#include "ui/panels/strip_chart.h"

#include "analysis/common/ad_labels.h"
#include "text/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/export.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/legend.h"
#include "ui/workspace/workspace.h"

#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

namespace matchbook::ui {
namespace {

constexpr int stripHeight = 26;
constexpr int stripGap = 14;
constexpr int leastStripWidth = 104;

} // namespace

StripChart::StripChart(Workspace& workspace) : workspace_(workspace) {
    setObjectName("strips");
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(Tr::tr("Machines"));
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void StripChart::setForecast(analysis::ForecastPtr forecast, const analysis::StripOptions& options, bool marksStep) {
    if (forecast != forecast_ || options != options_) {
        strips_ = analysis::stripsOf(*forecast, options);
        keyed_ = -1;
    }
    discard(std::exchange(forecast_, std::move(forecast)));
    options_ = options;
    marksStep_ = marksStep;
    updateGeometry();
    update();
}

int StripChart::columnsIn(int width) const {
    // A few machines get wide strips, with room for the jobs' ids.
    const int wanted = strips_.isFolded || strips_.strips.size() <= 4 ? 1 : strips_.strips.size() <= 10 ? 2 : width;
    return std::clamp((width + stripGap) / (leastStripWidth + stripGap), 1, std::max(1, wanted));
}

int StripChart::cellHeight() const {
    return fontMetrics().height() + stripHeight + 10;
}

int StripChart::heightForWidth(int width) const {
    const int columns = columnsIn(width);
    return (static_cast<int>(strips_.strips.size()) + columns - 1) / columns * cellHeight();
}

QRectF StripChart::stripArea(std::size_t strip) const {
    const int columns = columnsIn(width());
    const auto [row, column] = std::div(static_cast<int>(strip), columns);
    const int pitch = (width() + stripGap) / columns;
    return QRect(column * pitch, row * cellHeight() + fontMetrics().height() + 3, pitch - stripGap, stripHeight);
}

std::vector<QRectF> StripChart::blockAreas(std::size_t strip) const {
    const QRectF whole = stripArea(strip);
    const double scale = whole.width() / strips_.strips[strip].capacity;
    std::vector<QRectF> areas;
    double done = 0;
    for (const analysis::Block& block : strips_.strips[strip].blocks) {
        const double left = std::round(done * scale);
        done += block.amount;
        areas.push_back(QRectF(whole.left() + left, whole.top(), std::round(done * scale) - left, whole.height()) &
                        whole);
    }
    return areas;
}

QRectF StripChart::blockArea(std::size_t strip, std::size_t block) const {
    return blockAreas(strip).at(block);
}

void StripChart::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont());
    for (std::size_t index = 0; index < strips_.strips.size(); ++index) {
        if (stripArea(index).adjusted(0, -cellHeight(), 0, 2).intersects(event->rect())) {
            paintStrip(painter, index);
        }
    }
    drawFocusFrame(painter, *this);
}

void StripChart::paintStrip(QPainter& painter, std::size_t index) const {
    const analysis::Strip& strip = strips_.strips[index];
    const QRectF whole = stripArea(index);
    const ads::Table& jobs = *forecast_->outcomes.project->jobs;
    painter.fillRect(whole, colors().track);
    const std::vector<QRectF> areas = blockAreas(index);
    double held = 0;
    for (std::size_t position = 0; const analysis::Block& block : strip.blocks) {
        held += block.amount;
        QRectF area = areas[position++];
        if (area.width() >= 4) {
            painter.fillRect(area, colors().surface);
            area.setWidth(area.width() - 1);
        }
        painter.fillRect(area, colors().seriesAt(block.color));
        if (block.byLeftovers) {
            hatch(painter, area);
        }
        const auto job = strips_.isFolded ? std::nullopt : block.tenancy->job;
        const QString id = job && area.width() > 20 ? analysis::jobLabel(jobs[*job]) : QString();
        if (const int room = painter.fontMetrics().horizontalAdvance(id) + 4; !id.isEmpty() && room <= area.width()) {
            const QRectF plate(area.center().x() - room / 2.0, area.top() + 6, room, area.height() - 12);
            painter.fillRect(plate, colors().seriesAt(block.color));
            painter.setPen(colors().surface);
            painter.drawText(area, Qt::AlignCenter, id);
        }
        if (job && (marksStep_ ? block.tenancy->fromStep == options_.step && options_.step > 0
                               : *job == workspace_.selection().job)) {
            painter.setPen(QPen(colors().text, 2));
            painter.drawRect(area.adjusted(1, 1, -1, -1));
        }
    }

    const QRectF caption(whole.left(), whole.top() - fontMetrics().height() - 2, whole.width(), fontMetrics().height());
    const QString use = whole.width() > 2 * leastStripWidth
                            ? Tr::tr("%1 of %2").arg(amountText(held), amountText(strip.capacity))
                            : QString();
    const QString name = strips_.isFolded ? Tr::tr("%1 × %2").arg(analysis::formatNumber(strip.machines->machines),
                                                                  strip.machines->label)
                                          : strip.machines->label;
    const int room = static_cast<int>(caption.width()) - painter.fontMetrics().horizontalAdvance(use) - 6;
    painter.setPen(colors().muted);
    painter.drawText(caption, Qt::AlignVCenter, painter.fontMetrics().elidedText(name, Qt::ElideMiddle, room));
    painter.drawText(caption, Qt::AlignVCenter | Qt::AlignRight, use);
}

std::pair<const analysis::Strip*, const analysis::Block*> StripChart::at(const QPoint& point) const {
    for (std::size_t index = 0; index < strips_.strips.size(); ++index) {
        if (stripArea(index).contains(point)) {
            const analysis::Strip& strip = strips_.strips[index];
            const std::vector<QRectF> areas = blockAreas(index);
            const auto found = std::ranges::find_if(areas, [&](const QRectF& area) { return area.contains(point); });
            return {&strip, found == areas.end() ? nullptr : strip.blocks.data() + (found - areas.begin())};
        }
    }
    return {};
}

QString StripChart::amountText(double amount) const {
    return options_.measure == &analysis::Amounts::memory ? analysis::formatMegabytes(amount)
                                                          : analysis::formatRounded(amount);
}

QString StripChart::describe(const analysis::Strip& strip, const analysis::Block* block) const {
    if (block == nullptr) {
        return Tr::tr("Free on %1").arg(strip.machines->label);
    }
    if (strips_.isFolded) {
        return Tr::tr("%1 holds %2 in %Ln slot<|>%1 holds %2 in %Ln slots", nullptr, block->slots)
            .arg(strips_.legend[block->color], amountText(block->amount));
    }
    const analysis::Tenancy& tenancy = *block->tenancy;
    const analysis::Outcomes& outcomes = forecast_->outcomes;
    return (tenancy.job ? analysis::describeJob((*outcomes.project->jobs)[*tenancy.job])
                        : forecast_->pool.holders[tenancy.holder].label) +
           u'\n' +
           (tenancy.fromStep == 0 ? Tr::tr("It was running before.")
                                  : explain(outcomes.settled.placements[tenancy.fromStep - 1], outcomes.settled));
}

std::vector<QStringList> StripChart::records() const {
    std::vector<QStringList> records{
        {Tr::tr("Machine"), Tr::tr("Holder"), Tr::tr("Job"), Tr::tr("Amount"), Tr::tr("Leftovers")}};
    for (const analysis::Strip& strip : strips_.strips) {
        for (const analysis::Block& block : strip.blocks) {
            const auto job = strips_.isFolded ? std::nullopt : block.tenancy->job;
            records.push_back(
                {strip.machines->label,
                 strips_.isFolded ? strips_.legend[block.color] : forecast_->pool.holders[block.tenancy->holder].label,
                 job ? analysis::jobLabel((*forecast_->outcomes.project->jobs)[*job]) : QString(),
                 analysis::formatNumber(block.amount), block.byLeftovers ? Tr::tr("yes") : QString()});
        }
    }
    return records;
}

bool StripChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto [strip, block] = at(help->pos());
    QToolTip::showText(help->globalPos(), strip == nullptr ? QString() : plainToolTip(describe(*strip, block)), this);
    return true;
}

void StripChart::mousePressEvent(QMouseEvent* event) {
    const auto [strip, block] = at(event->pos());
    if (event->button() == Qt::LeftButton && strip != nullptr) {
        choose(*strip, block);
    }
}

void StripChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QWidget::keyPressEvent(event);
        return;
    }
    const int wanted = std::max(0, keyed_ + (event->key() == Qt::Key_Right ? 1 : -1));
    auto block = static_cast<std::size_t>(wanted);
    for (std::size_t index = 0; index < strips_.strips.size(); block -= strips_.strips[index++].blocks.size()) {
        if (const analysis::Strip& strip = strips_.strips[index]; block < strip.blocks.size()) {
            keyed_ = wanted;
            QToolTip::showText(mapToGlobal(blockArea(index, block).bottomLeft().toPoint()),
                               plainToolTip(describe(strip, &strip.blocks[block])), this);
            choose(strip, &strip.blocks[block]);
            return;
        }
    }
}

void StripChart::choose(const analysis::Strip& strip, const analysis::Block* block) {
    if (block == nullptr) {
        workspace_.selectSlot(strip.machines->firstSlot);
        return;
    }
    const analysis::Tenancy& tenancy = *block->tenancy;
    workspace_.select(
        {tenancy.job.value_or(workspace_.selection().job), tenancy.slot, forecast_->pool.holders[tenancy.holder].name});
}

void StripChart::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    addTableExports(menu, accessibleName(), [this] { return records(); });
    addPictureExports(menu, accessibleName(), *parentWidget());
    menu.exec(event->globalPos());
}

} // namespace matchbook::ui
