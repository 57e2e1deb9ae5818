#pragma once

#include <QLayout>
#include <QWidget>

namespace matchbook::ui {

/// Puts widgets side by side from the left, and goes on in a new line where the width runs out.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent);

    void addItem(QLayoutItem* item) override { items_.emplace_back(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return flow({0, 0, width, 0}, false).height(); }
    QSize sizeHint() const override { return flow({0, 0, QWIDGETSIZE_MAX, 0}, false); }
    QSize minimumSize() const override { return {flow({}, false).width(), sizeHint().height()}; }
    void setGeometry(const QRect& area) override;

private:
    /// Returns the room that the widgets take.
    QSize flow(const QRect& area, bool moves) const;

    std::vector<std::unique_ptr<QLayoutItem>> items_;
};

} // namespace matchbook::ui
