#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>
#include <string_view>

namespace regwatch {

/// The translation context of the texts in `core`, most of which come from free functions. Its name has no
/// namespace, because lupdate loses track of that in many functions and then files the text under the bare
/// name.
struct Message {
    Q_DECLARE_TR_FUNCTIONS(Message)
};

/// Input or a resource that cannot be used, with a message for the person who supplied it.
/// Thrown by parsers and at start-up, and always caught before it could reach an event loop.
class Error : public std::exception {
public:
    enum class Kind : uint8_t {
        Invalid,     ///< the input is at fault
        TooLarge,    ///< the input is past a fixed limit
        Denied,      ///< the caller lacks the right
        Full,        ///< there is no room to store it
        Unavailable, ///< the server, or its store, cannot be reached or cannot do it now
        Damaged,     ///< stored data or a reply cannot be read
        Conflict,    ///< somebody else has changed it meanwhile
    };

    explicit Error(const QString& message, Kind kind = Kind::Invalid)
        : message_(message.toUtf8()), kind_(kind)
    {
    }

    const char* what() const noexcept override { return message_.constData(); }
    QString message() const { return QString::fromUtf8(message_); }
    Kind kind() const { return kind_; }

    /// The message for others than the sender: without any value, and without registerName().
    QString cause() const { return cause_.isEmpty() ? message() : cause_; }
    /// The register at fault, if one is.
    const QByteArray& registerName() const { return registerName_; }
    /// Whether the input ended too early.
    bool isCutShort() const { return cutShort_; }

    // Each returns a copy that differs in this way.
    Error reworded(const QString& message, const QString& cause) const;
    Error withCause(const QString& cause) const { return reworded(message(), cause); }
    Error about(std::string_view registerName) const;
    Error cutShort() const;

private:
    QByteArray message_;
    QString cause_;
    QByteArray registerName_;
    Kind kind_;
    bool cutShort_ = false;
};

Error shortOfMemory();

/// Users' text made fit for one line of a message or a log: shortened, with control characters escaped.
QString excerpt(std::string_view text, size_t maxBytes = 80);

} // namespace regwatch
