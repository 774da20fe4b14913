#pragma once

#include <QStringList>

#include <string>
#include <string_view>

namespace regwatch::config {

constexpr const char* mediaType = "application/toml";

/// What applying a configuration did. The lists hold titles of sections, such as `rule "too warm"`.
struct Applied {
    uint64_t version = 0;
    bool isNew = false; ///< false if the server had the same already
    QStringList added;
    QStringList changed;
    QStringList removed;
    QStringList lackingSecrets; ///< since a restore from a backup
};

/// How a channel's test message fared.
struct TestResult {
    bool delivered = false;
    QString answer; ///< the receiver's, in plain words
};

/// Throws an Error unless it has a version, which tells it from some other server's page.
QByteArray decodeShown(std::string_view toml);
std::string encodeApplied(const Applied& applied);
Applied decodeApplied(std::string_view json);
std::string encodeTestResult(const TestResult& result);
TestResult decodeTestResult(std::string_view json);

} // namespace regwatch::config
