#pragma once

#include "core/base/history.h"
#include "core/base/row.h"
#include "ui/models/curve.h"

#include <QCoreApplication>

namespace regwatch::ui {

/// The past of a register, or of one field of it, as far as it has been fetched.
class Trace {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::Trace)

public:
    struct Key {
        QByteArray name;
        QByteArray field; ///< as numericFields() spells it; empty for the whole value

        bool operator==(const Key&) const = default;
    };

    explicit Trace(Key key) : key_(std::move(key)) {}

    /// `row` is the register now, or null if it is gone. `now` is the time that its durations refer to.
    void setHistory(RegisterHistory history, const Row* row, WallTime now);
    void setProblem(const QString& problem) { problem_ = problem; }

    const Key& key() const { return key_; }
    /// The name, and the field after it.
    QString title() const;
    const RegisterHistory& history() const { return history_; }
    bool isLoaded() const { return isLoaded_; }
    bool hasNumbers() const { return hasNumbers_; }
    /// Why it has no numbers, or what is wrong with them. Empty if all is well, or nothing is known yet.
    QString remark() const { return problem_.isEmpty() ? remark_ : problem_; }

    const QString& unit() const { return unit_; }
    bool isBoolean() const { return isBoolean_; }
    /// Whether both can be read on one axis: they measure the same thing, in a like order of magnitude.
    bool sharesAxisWith(const Trace& other) const;
    QString valueText(double value) const;

    /// In steps, since a register keeps its value until the next write.
    Plot plot(const Period& period) const;

private:
    /// A value that lasts until the next step.
    struct Step {
        WallTime time;
        std::optional<double> number;
        bool held = false;
    };

    void makeSteps(const Row* row, WallTime now);
    QString makeRemark(const Row* row) const;
    QList<Band> bands() const;

    Key key_;
    RegisterHistory history_;
    QList<Step> steps_;
    QList<Band> bands_;
    QString unit_;
    QString remark_;
    QString problem_;
    double magnitude_ = 0; ///< of the first numbers, so that panning does not move it to another axis
    bool isLoaded_ = false;
    bool hasNumbers_ = false;
    bool isBoolean_ = false;
};

/// The paths of the numbers and booleans in a value: one empty path if it is one itself.
QList<QByteArray> plottableFields(const QByteArray& json);

} // namespace regwatch::ui
