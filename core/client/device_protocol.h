#pragma once

#include "core/base/text.h"
#include "core/base/time.h"
#include <regwatch/consumer.h>

#include <QSet>

#include <string>
#include <vector>

// The client's side of /provider and /consumer.
namespace regwatch::client {

struct CheckedJson {
    /// From text that a JsonReader has passed. Empty text is null.
    static Json from(std::string_view text)
    {
        Json json;
        if (!text.empty())
            json.text_ = toBytes(text);
        return json;
    }
};

/// The name in UTF-8. Throws an Error unless a register can have it.
QByteArray checkedName(const QString& name);

/// One member of a PUT's "registers". A batch is all or nothing, so this throws an Error for whatever the
/// server would refuse.
std::string encodeRegister(const QString& name, const Json& value, const Json& metadata = {},
                           std::optional<Duration> ttl = {});
/// The body for such members, joined by commas.
std::string registersBody(const std::string& members);

struct RegistersReply {
    std::vector<std::pair<QString, Reading>> registers;
    std::optional<QStringList> gone; ///< set if the reply has only what has changed
    std::string cursor;
};
RegistersReply decodeRegisters(std::string_view body);

/// As many names as fit into one URL.
class NameGroup {
public:
    const QSet<QString>& names() const { return names_; }
    bool isFull() const;
    void insert(const QString& name);
    bool remove(const QString& name);
    std::string query() const;

private:
    QSet<QString> names_;
    size_t bytes_ = 0;
};

} // namespace regwatch::client
