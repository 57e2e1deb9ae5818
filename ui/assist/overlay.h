#pragma once

#include <QLabel>
#include <QTreeWidget>

#include <functional>

// Boxes that float over an editor. They never take the focus, so typing goes on.
namespace matchbook::ui {

class Editor;

/// A list to choose from with the arrow keys and Enter.
class Chooser : public QTreeWidget {
public:
    struct Item {
        QString text;
        QString detail;
    };

    explicit Chooser(Editor& editor);

    /// Opens it under the character at `offset`.
    void open(std::uint32_t offset, const std::vector<Item>& items, std::function<void(std::size_t)> choose);
    /// Whether the key was one of its own.
    bool handleKey(const QKeyEvent& event);

private:
    void chooseCurrent();

    Editor& editor_;
    std::function<void(std::size_t)> choose_;
};

/// A few lines of explanation.
class Tip : public QLabel {
public:
    Tip(Editor& editor, const QString& name);

    /// Opens it by the character at `offset`. The caller has escaped users' text.
    void open(std::uint32_t offset, const QString& html, Qt::Edge side);

private:
    Editor& editor_;
};

} // namespace matchbook::ui
