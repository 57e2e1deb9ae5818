#pragma once

#include <QTextBrowser>

namespace matchbook::ui {

/// Markdown that may come from a stranger, as tall as its text. It takes no HTML and follows no link: connect to
/// `anchorClicked`. Code is coloured in blocks marked config, submit, classad, toml or diff.
class MarkdownView : public QTextBrowser {
public:
    explicit MarkdownView(const char* name);

    /// Hides the view if there is no text. Pictures come only from inside `folder`.
    void display(const QString& markdown, const QString& folder = {});

protected:
    QVariant loadResource(int type, const QUrl& name) override;
    QMimeData* createMimeDataFromSelection() const override;
    void changeEvent(QEvent* event) override;

private:
    void layOut();

    QString markdown_;
    QString folder_;
};

} // namespace matchbook::ui
