#include "core/server/sliced_body.h"

namespace regwatch {

void SlicedBody::send(const std::shared_ptr<SlicedBody>& body, const http::Reply& reply,
                      std::string_view contentType)
{
    if (body->fill()) {
        reply.send(200, contentType, body->text_);
        return;
    }
    reply.beginStream(contentType);
    stream(body, reply, false);
}

void SlicedBody::stream(const std::shared_ptr<SlicedBody>& body, const http::Reply& reply, bool complete)
{
    reply.write(body->text_, [body, reply, complete] {
        body->looks_ = 0;
        if (complete)
            reply.endStream();
        else
            stream(body, reply, body->fill());
    });
    // Only the connection's copy counts against the memory that unread replies may take up.
    std::string().swap(body->text_);
}

} // namespace regwatch
