#pragma once

#include "tests/store/http_probe.h"
#include "tests/store/open_service.h"

// What the tests of the stored formats share. Each format's folder has stores that the real program wrote,
// beside what it answered over HTTP just before it ended. Their durations are a hundred years.
namespace regwatch::test {

/// `name` is one such as "format1/stopped.db". A file that ends in ".z" is unpacked.
void copyFixture(const QString& name, const QString& to);
QJsonObject savedAnswers(const QString& name);

/// With these, nothing is dropped for its age.
QStringList optionsFor(const QString& store);
ServiceOptions lastingOptions();

/// The registers, events, silent registers and mutes.
void expectAnswers(const ServerProcess& server, const QString& answers, const QByteArrayList& branches);
/// What HTTP does not show without changing it.
void expectHiddenState(const OpenService& server, const std::string& branch);

} // namespace regwatch::test
