#pragma once

#include "core/text/name_filter.h"
#include "core/text/value_condition.h"
#include "ui/models/trace.h"

#include <QObject>

#include <memory>

namespace regwatch::ui {

class LiveFeed;

/// The numbers that the server's rules compare with. There are none for those who may not read the rules.
class RuleThresholds : public QObject {
    Q_OBJECT

public:
    RuleThresholds(const LiveFeed* feed, QObject* parent);

    void fetch();
    QList<Threshold> of(const Trace::Key& key) const;

signals:
    void changed();

private:
    struct Comparison {
        NameFilter registers;
        FieldPath field;
        Threshold threshold;
    };

    void read(const QByteArray& toml);

    const LiveFeed* feed_;
    QByteArray toml_;
    std::vector<Comparison> comparisons_;
    std::unique_ptr<QObject> request_;
};

} // namespace regwatch::ui
