#include "ui/shell/time_controls.h"

#include "text/tr.h"
#include "ui/shell/actions.h"
#include "ui/widgets/labels.h"
#include "ui/workspace/playback.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolBar>

namespace matchbook::ui {
namespace {

QPushButton* makePlayButton(Playback& playback) {
    QPushButton* button = makeButton(Tr::tr("Play"), [&playback] { playback.setPlaying(!playback.isPlaying()); });
    button->setObjectName("play");
    QObject::connect(&playback, &Playback::cursorChanged, button,
                     [button, &playback] { button->setText(playback.isPlaying() ? Tr::tr("Pause") : Tr::tr("Play")); });
    return button;
}

} // namespace

QWidget* makePlayControls(Playback& playback) {
    QPushButton* back = makeButton(Tr::tr("Back"), [&playback] { playback.step(false); });
    QPushButton* step = makeButton(Tr::tr("Step"), [&playback] { playback.step(true); });
    back->setToolTip(Tr::tr("Back One Cycle"));
    step->setToolTip(Tr::tr("Step One Cycle"));
    step->setObjectName("stepCycle");
    return makeRow({makePlayButton(playback), back, step});
}

void addMomentSign(QToolBar& bar, Actions& actions, Playback& playback) {
    actions.addMenu("pool.time", Tr::tr("Simulated &Time"));
    actions.add("pool.time.play", Tr::tr("Play or Pause"), Qt::Key_F6,
                [&playback] { playback.setPlaying(!playback.isPlaying()); });
    actions.add("pool.time.step", Tr::tr("Step One Cycle"), Qt::Key_F7, [&playback] { playback.step(true); });
    actions.add("pool.time.back", Tr::tr("Back One Cycle"), Qt::SHIFT | Qt::Key_F7,
                [&playback] { playback.step(false); });
    actions.add("pool.time.leave", Tr::tr("Leave the Simulation"), Qt::SHIFT | Qt::Key_F6,
                [&playback] { playback.leave(); });

    auto* sign = new QLabel;
    sign->setObjectName("momentSign");
    sign->setProperty("role", "banner");
    QPushButton* leave = makeButton(Tr::tr("Leave"), [&playback] { playback.leave(); });
    leave->setObjectName("leave");
    leave->setToolTip(Tr::tr("Back to the pool as the files have it"));
    QWidget* row = makeRow({sign, makePlayButton(playback), leave});
    row->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    // It comes first, so that a narrow window cannot push it out of sight.
    QAction* shown = bar.insertWidget(bar.actions().front(), row);
    shown->setVisible(false);
    QObject::connect(&playback, &Playback::cursorChanged, sign, [sign, shown, &playback] {
        const auto textFor = [](const QString& time) { return Tr::tr("Simulated: after %1").arg(time); };
        sign->setMinimumWidth(sign->fontMetrics().horizontalAdvance(textFor(QStringLiteral("00m 00s"))) + 32);
        sign->setText(textFor(analysis::formatDuration(playback.cursor().value_or(0))));
        shown->setVisible(playback.cursor().has_value());
    });
}

} // namespace matchbook::ui
