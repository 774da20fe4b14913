#include "core/mqtt/connection.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <QRandomGenerator>

#include <mosquitto.h>
#include <mqtt_protocol.h>
#include <poll.h>

namespace regwatch::mqtt {
namespace {

constexpr size_t readAtOnce = 256;
constexpr int longestPollMs = 500;

mosquitto* newClient(void* owner)
{
    [[maybe_unused]] static const int initialised = mosquitto_lib_init();
    // A broker drops the older of two clients with the same id.
    const QByteArray id = "regwatch" + QByteArray::number(QRandomGenerator::global()->generate64(), 36);
    return mosquitto_new(id.constData(), true, owner);
}

const char* orNull(const QByteArray& text)
{
    return text.isEmpty() ? nullptr : text.constData();
}

} // namespace

Connection::Connection(const Broker& broker) : broker_(broker), client_(newClient(this), mosquitto_destroy)
{
    check(client_ ? MOSQ_ERR_SUCCESS : MOSQ_ERR_ERRNO);
    setCallbacks();
    check(mosquitto_username_pw_set(client_.get(), orNull(broker.user), orNull(broker.password)));
    if (broker.usesTls)
        setUpTls();
    // The call that does not block would try only the first of a host's addresses.
    check(mosquitto_connect(client_.get(), broker.host.constData(), broker.port, int(keepAlive / 1s)));
}

Connection::~Connection()
{
    if (isAccepted_)
        mosquitto_disconnect(client_.get());
}

void Connection::setCallbacks()
{
    mosquitto_connect_callback_set(client_.get(), [](mosquitto*, void* owner, int code) {
        auto& self = *static_cast<Connection*>(owner);
        self.isAccepted_ = code == CONNACK_ACCEPTED;
        if (code == CONNACK_REFUSED_BAD_USERNAME_PASSWORD || code == CONNACK_REFUSED_NOT_AUTHORIZED)
            self.refusal_ = self.broker_.user.isEmpty()
                                ? Message::tr("the broker wants a user and password")
                                : Message::tr("the broker refuses the user or password");
        else if (!self.isAccepted_)
            self.refusal_ = QString::fromUtf8(mosquitto_connack_string(code));
    });
    mosquitto_subscribe_callback_set(
        client_.get(), [](mosquitto*, void* owner, int, int count, const int* granted) {
            auto& self = *static_cast<Connection*>(owner);
            if (const auto refused = std::find(granted, granted + count, 0x80) - granted; refused < count)
                self.refusal_ = Message::tr("the broker refuses the subscription to \"%1\"")
                                    .arg(excerpt(view(self.broker_.filters.value(refused))));
            self.isSubscribed_ = self.refusal_.isEmpty();
        });
    mosquitto_message_callback_set(
        client_.get(), [](mosquitto*, void* owner, const mosquitto_message* message) {
            auto& self = *static_cast<Connection*>(owner);
            const std::string_view payload(static_cast<const char*>(message->payload),
                                           size_t(message->payloadlen));
            self.received_.emplace_back(message->topic, payload, message->retain);
            self.receivedBytes_ += payload.size();
        });
    // Only the log says what is wrong with a certificate.
    mosquitto_log_callback_set(client_.get(), [](mosquitto*, void* owner, int level, const char* text) {
        if (auto& self = *static_cast<Connection*>(owner); level == MOSQ_LOG_ERR && self.tlsFault_.isEmpty())
            self.tlsFault_ = QString::fromUtf8(text).section(':', -1).trimmed().remove('.');
    });
}

/// The library verifies the certificate and the host's name unless it is told not to.
void Connection::setUpTls()
{
    if (broker_.caCertificate.isEmpty())
        return check(mosquitto_int_option(client_.get(), MOSQ_OPT_TLS_USE_OS_CERTS, 1));
    if (!caFile_.open() || caFile_.write(broker_.caCertificate) < 0 || !caFile_.flush())
        throw Error(Message::tr("cannot write a temporary file: %1").arg(caFile_.errorString()));
    check(mosquitto_tls_set(client_.get(), QFile::encodeName(caFile_.fileName()).constData(), nullptr,
                            nullptr, nullptr, nullptr));
}

void Connection::subscribe()
{
    isSubscribing_ = true;
    mosquitto_log_callback_set(client_.get(), nullptr); // it would format a line for each message
    std::vector<char*> filters;
    for (QByteArray& filter : broker_.filters)
        filters.push_back(filter.data());
    check(mosquitto_subscribe_multiple(client_.get(), nullptr, int(filters.size()), filters.data(), 0, 0,
                                       nullptr));
}

/// Not mosquitto_loop(): its select() fails in a process with over 1,024 sockets.
std::vector<Publication> Connection::receive(int interruption)
{
    const short wanted = POLLIN | POLLRDHUP | (mosquitto_want_write(client_.get()) ? POLLOUT : 0);
    std::array<pollfd, 2> waits{{{mosquitto_socket(client_.get()), wanted}, {interruption, POLLIN}}};
    ::poll(waits.data(), waits.size(), waits[0].fd < 0 ? 0 : longestPollMs);

    // Each call reads one packet, or finds that there is none.
    receivedBytes_ = 0;
    int result = MOSQ_ERR_SUCCESS;
    for (size_t calls = 0; result == MOSQ_ERR_SUCCESS && calls <= received_.size() && calls < readAtOnce &&
                           receivedBytes_ < limits::MiB;
         ++calls)
        result = mosquitto_loop_read(client_.get(), 1);
    if (result != MOSQ_ERR_SUCCESS && !received_.empty()) // the next call fails too
        return std::exchange(received_, {});
    check(result);
    if (!isAccepted_ && (waits[0].revents & POLLRDHUP) != 0) // which the library overlooks in a TLS handshake
        check(MOSQ_ERR_CONN_LOST);
    if (isAccepted_ && !isSubscribing_)
        subscribe();
    idle();
    return std::exchange(received_, {});
}

void Connection::idle()
{
    if (mosquitto_want_write(client_.get()))
        check(mosquitto_loop_write(client_.get(), 1));
    check(mosquitto_loop_misc(client_.get()));
}

void Connection::check(int result)
{
    const int systemError = errno;
    hasTimedOut_ = result == MOSQ_ERR_KEEPALIVE;
    if (result != MOSQ_ERR_SUCCESS || !refusal_.isEmpty())
        throw Error(describe(result, systemError), Error::Kind::Unavailable);
}

QString Connection::describe(int result, int systemError) const
{
    if (!refusal_.isEmpty())
        return refusal_;
    if (broker_.usesTls && !isAccepted_ && !tlsFault_.isEmpty())
        return Message::tr("TLS failed: %1").arg(tlsFault_);
    switch (result) {
    case MOSQ_ERR_EAI:
        return Message::tr("the broker's host name was not found");
    case MOSQ_ERR_KEEPALIVE:
        return Message::tr("the broker does not answer");
    case MOSQ_ERR_NO_CONN:
    case MOSQ_ERR_CONN_LOST:
    case MOSQ_ERR_PROTOCOL:
        return isAccepted_
                   ? Message::tr("the broker closed the connection")
                   : Message::tr("that port does not speak %1").arg(broker_.usesTls ? "mqtts://" : "mqtt://");
    case MOSQ_ERR_ERRNO:
        return qt_error_string(systemError);
    default:
        return QString::fromUtf8(mosquitto_strerror(result));
    }
}

} // namespace regwatch::mqtt
