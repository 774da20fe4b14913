#pragma once

#include "core/base/result.h"
#include "core/config/replies.h"
#include "ui/window/settings/settings_draft.h"

#include <QWidget>

class QPushButton;

namespace regwatch::ui {

class Label;
class SectionForm;
class Session;

/// A button that has the server try a form's section, saved or not, and the answer. That shows for as long as
/// the section stays as it was tried.
class TestFooter : public QWidget {
    Q_OBJECT

public:
    struct Wording {
        QString button;
        QString hint;
        QString waiting;
        QString failure; ///< with %1 for the cause
    };
    using Tester = std::function<void(const QByteArray& toml, Then<config::TestResult>)>;

    TestFooter(SettingsDraft* draft, SectionForm* form, Session* session, Wording wording, Tester tester);

signals:
    /// The test has not started.
    void foundMistake(const regwatch::ui::SettingsDraft::Place& place);

private:
    void start();
    bool isTested() const;
    void refresh();

    SettingsDraft* draft_;
    SectionForm* form_;
    Session* session_;
    Wording wording_;
    Tester tester_;
    QPushButton* button_;
    Label* answer_;

    SettingsDraft::Id testedId_ = 0;
    QByteArray testedToml_;
    std::optional<config::TestResult> result_;
};

} // namespace regwatch::ui
