#include "ui/window/settings/test_footer.h"

#include "ui/window/session.h"
#include "ui/window/settings/section_form.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"

#include <QPushButton>

namespace regwatch::ui {

TestFooter::TestFooter(SettingsDraft* draft, SectionForm* form, Session* session, Wording wording,
                       Tester tester)
    : draft_(draft), form_(form), session_(session), wording_(std::move(wording)), tester_(std::move(tester)),
      button_(new QPushButton(wording_.button)), answer_(Label::paragraph())
{
    answer_->setObjectName("answer");
    answer_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    answer_->setMinimumHeight(2 * fontMetrics().lineSpacing()); // so that an answer does not move the button
    setLayout(row({button_, {answer_, 1}}, 12));
    connect(button_, &QPushButton::clicked, this, &TestFooter::start);
    connect(form, &SectionForm::changed, this, &TestFooter::refresh);
    connect(session, &Session::accessChanged, this, &TestFooter::refresh);
}

void TestFooter::start()
{
    // Disabling the button meanwhile would move the focus to Save.
    if (isTested() && !result_)
        return;
    if (const auto mistake = draft_->reveal(form_->id())) {
        emit foundMistake(*mistake);
        return;
    }
    testedId_ = form_->id();
    testedToml_ = draft_->tomlOf(testedId_);
    result_.reset();
    tester_(testedToml_, [this, toml = testedToml_](const Result<config::TestResult>& result) {
        if (testedToml_ == toml)
            result_ = result ? *result : config::TestResult{false, result.error().message()};
        refresh();
    });
    refresh();
}

bool TestFooter::isTested() const
{
    return testedId_ != 0 && form_->id() == testedId_ && draft_->tomlOf(testedId_) == testedToml_;
}

void TestFooter::refresh()
{
    const SettingsDraft::Id id = form_->id();
    const bool isFilled = id != 0 && !draft_->section(id).values.isEmpty();
    button_->setEnabled(session_->canAct() && isFilled);
    if (!isTested())
        answer_->say(wording_.hint, &Colors::dimmed);
    else if (!result_)
        answer_->say(wording_.waiting, &Colors::dimmed);
    else if (result_->delivered)
        answer_->say(result_->answer, &Colors::ok);
    else
        answer_->say(wording_.failure.arg(result_->answer), &Colors::critical);
}

} // namespace regwatch::ui
