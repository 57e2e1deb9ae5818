#pragma once

#include "analysis/common/wording.h"
#include "ui/workspace/workspace.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QStackedLayout;
class QVBoxLayout;

namespace matchbook::ui {

class Actions;

/// A view of some result. It asks for one only while it can be seen, keeps the last one until the next arrives,
/// marks it when it is stale, and says what to do when there is nothing to show.
class ResultView : public QWidget {
public:
    /// The part that is exported as a picture.
    QWidget& content() const { return *content_; }

protected:
    enum class Layout : std::uint8_t {
        Flush, ///< the content fills the view
        Page,  ///< the content has margins, and scrolls
    };
    ResultView(Workspace& workspace, const Actions& actions, const char* name, const QString& title, Layout layout);

    /// Starts work on the result, and ends in `showContent` or `showEmpty`. There is a project by then.
    virtual void request() = 0;
    void invalidate();
    /// For a view that is being hidden: it asks again when it is shown.
    void invalidateLater() { isDirty_ = true; }

    Workspace& workspace() const { return workspace_; }
    /// For an action of the window.
    QPushButton* buttonFor(const QString& actionId) const;
    QVBoxLayout& body() const { return *body_; }
    /// Puts the parts under one another, from the top.
    void fillPage(const QWidgetList& parts);
    /// `staleBecause` is empty if the result describes the text as it stands.
    void showContent(const QString& staleBecause = {});
    /// With a button for each of the actions.
    void showEmpty(const analysis::Html& text, const QStringList& actionIds = {});
    /// Shows what is lacking, if the project has no slots or no jobs.
    bool showLackOfAds(const project::Project& project);
    /// Makes the edits that `make` gives, or says why it cannot.
    void edit(const std::function<analysis::Editings()>& make);
    /// For results that come from the sound project.
    QString policyFault() const;

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void setStale(const QString& because);

    Workspace& workspace_;
    const Actions& actions_;
    QStackedLayout* pages_;
    QWidget* content_;
    QVBoxLayout* body_;
    QLabel* emptyText_;
    QWidget* emptyButtons_;
    QWidget* veil_;
    QLabel* banner_;
    QTimer slow_;
    bool isDirty_ = true;
    bool isAwaited_ = false;
};

} // namespace matchbook::ui
