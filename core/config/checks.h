#pragma once

#include "core/config/fields.h"

#include <QUrl>

// Each throws an Error for a text that will not do. None quotes a text that could be a secret.
namespace regwatch::config {

/// What holds for any text of a form: its length, and no control characters.
void checkText(Key::Form form, const QString& text);

/// `scheme` is the one without TLS, such as "http".
QUrl checkedUrl(const QString& text, const QString& scheme);

void checkEntryName(const QString& name);
void checkPattern(const QString& pattern);
void checkCondition(const QString& condition);
void checkLength(const QString& duration);
void checkChannelUrl(Channel::Type type, const QString& url);
void checkBrokerUrl(const QString& url);
void checkAddress(const QString& address);
void checkHasUser(const QByteArray& user);
void checkToken(const QString& token);
void checkCertificate(const QString& pem);
void checkTopicFilter(const QString& filter);

} // namespace regwatch::config
