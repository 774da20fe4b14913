#pragma once

#include "core/client/http_connection.h"
#include "core/json/json_writer.h"
#include "core/protocol/query.h"
#include "core/source/source.h"

// The tools of `regwatch mcp`. Their descriptions are for a model, and so are not translated.
namespace regwatch::mcp {

/// About 8,000 of a model's tokens, which clients take as one result.
constexpr size_t pageBytes = 24 * limits::KiB;
constexpr int pageEntries = 100;

/// One use of a tool. Destroying it cancels what it has asked of the server.
class ToolCall : public QObject {
public:
    ToolCall(Source& source, client::Endpoint endpoint, Query arguments, Then<std::string> answer)
        : source(source), endpoint(std::move(endpoint)), arguments(std::move(arguments)),
          answer(std::move(answer))
    {
    }

    /// Empty if it is absent.
    QByteArray argument(std::string_view name) const;

    /// A continuation for a call of `source`. Its Error, or one that `work` throws, becomes the answer.
    template <typename T>
    Then<T> then(std::function<void(const T&)> work)
    {
        return [this, work = std::move(work)](const Result<T>& result) {
            try {
                result ? work(*result) : answer(result.error());
            } catch (const Error& error) {
                answer(error);
            }
        };
    }

    Source& source;
    const client::Endpoint endpoint;
    const Query arguments; ///< a value as its JSON, and all else as text
    const Then<std::string> answer;
};

struct Tool {
    struct Parameter {
        std::string_view name;
        std::string_view type; ///< in JSON Schema; empty for any value
        std::string_view description;
        bool required = false;
    };

    std::string_view name;
    std::string_view description;
    std::vector<Parameter> parameters;
    void (*run)(ToolCall&); ///< may throw an Error
    bool readOnly = true;

    void describe(JsonWriter& writer) const;
    /// Throws an Error unless this object fits the parameters.
    Query readArguments(std::string_view json) const;
};

constexpr Tool::Parameter nameParameter{"name", "string", "The register's full name, such as site3.gw7.temp.",
                                        true};
constexpr Tool::Parameter prefixParameter{
    "prefix", "string", "A branch. It stops at dots: site3 covers site3.gw7, but not site30."};
constexpr Tool::Parameter cursorParameter{
    "cursor", "string", "The last answer's next_cursor, with the other arguments unchanged."};

std::vector<Tool> registerTools();
std::vector<Tool> historyTools();

/// A value as it is, or if it would crowd out the rest of a list, an object with its start and its size.
QByteArray abridged(const QByteArray& json);
/// The JSON object with "next_cursor" added, unless that is empty.
std::string withCursor(std::string object, const QByteArray& cursor);
Error staleCursor();

} // namespace regwatch::mcp
