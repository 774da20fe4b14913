#pragma once

#include "app/cli/mcp/message.h"
#include "app/cli/mcp/tool.h"

#include <deque>

namespace regwatch::mcp {

/// Answers a client's messages, in the revisions of MCP that begin with `initialize` and in those where each
/// request names its own. Tools run one at a time, in the order of their calls.
class Responder {
public:
    /// Called once for each message, with empty text if no answer is due.
    using Answer = std::function<void(const std::string&)>;

    Responder(Source& source, client::Endpoint endpoint);

    void receive(std::string_view line, const Answer& answer);

private:
    struct Waiting {
        Request request;
        const Tool* tool = nullptr;
        Answer answer;
    };

    void receiveBatch(std::string_view json, const Answer& answer);
    void receiveOne(std::string_view json, const Answer& answer);
    std::string respond(const Request& request) const;
    void cancel(const std::string& id);
    void startTool();
    void endTool(const Result<std::string>& result);

    Source& source_;
    const client::Endpoint endpoint_;
    std::vector<Tool> tools_;
    std::deque<Waiting> waiting_; ///< the first is running
    QObject owner_;
    ToolCall* running_ = nullptr;
};

} // namespace regwatch::mcp
