#include "core/http/request_feed.h"

#include "core/base/text.h"
#include "core/http/framer.h"

#include <algorithm>

namespace regwatch::http {
namespace {

/// QUrl would cut the text at "#", and put a replacement character for bytes that are not UTF-8.
void appendForQUrl(std::string& out, std::string_view text)
{
    const auto needsEscape = [](char c) { return c == '#' || uchar(c) >= 0x80; };
    while (!text.empty()) {
        const std::string_view plain(text.begin(), std::ranges::find_if(text, needsEscape));
        const std::string_view special = text.substr(plain.size(), 1);
        out += plain;
        if (!special.empty())
            out += view(toBytes(special).toPercentEncoding());
        text.remove_prefix(plain.size() + special.size());
    }
}

void appendHeader(std::string& out, std::string_view name, std::string_view value)
{
    if (!value.empty())
        out.append(name).append(1, ':').append(value).append(1, '\n');
}

} // namespace

RequestFeed::RequestFeed()
{
    setOpenMode(ReadOnly);
    setSocketState(ConnectedState);
}

RequestFeed::~RequestFeed()
{
    setSocketState(UnconnectedState);
}

void RequestFeed::pass(const Head& head, std::string_view body)
{
    // QUrl would take what follows "//" for a host. A base URL that ends in a slash leads to such paths.
    std::string_view path = head.path;
    while (path.starts_with("//"))
        path.remove_prefix(1);

    head_.append(head.method).append(1, ' ');
    appendForQUrl(head_, path);
    if (!head.query.empty())
        appendForQUrl(head_.append(1, '?'), head.query);
    head_ += " HTTP/1.1\n";
    appendHeader(head_, "accept", head.accept);
    appendHeader(head_, "last-event-id", head.lastEventId);
    if (!body.empty())
        appendHeader(head_, "content-length", std::to_string(body.size()));
    head_ += '\n';

    unreadHead_ = head_;
    unreadBody_ = body;
    size_ += std::ssize(head_) + std::ssize(body);
    emit readyRead();
    unreadHead_ = unreadBody_ = {};
    recycle(head_);
}

qint64 RequestFeed::bytesAvailable() const
{
    return size_ - pos();
}

qint64 RequestFeed::readData(char* data, qint64 maxSize)
{
    size_t count = 0;
    for (std::string_view* unread : {&unreadHead_, &unreadBody_}) {
        const size_t copied = unread->copy(data + count, size_t(maxSize) - count);
        unread->remove_prefix(copied);
        count += copied;
    }
    return qint64(count);
}

} // namespace regwatch::http
