#include "app/options.h"

#include "app/cli/cli.h"
#include "core/base/limits.h"
#include "core/mqtt/broker.h"
#include "core/protocol/fields.h"
#include "core/text/duration.h"

#include <QCommandLineParser>
#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <cmath>

namespace regwatch {
namespace {

QtMsgType parseLogLevel(const QString& text)
{
    static const QHash<QString, QtMsgType> levels{{"debug", QtDebugMsg},
                                                  {"info", QtInfoMsg},
                                                  {"warn", QtWarningMsg},
                                                  {"warning", QtWarningMsg},
                                                  {"error", QtCriticalMsg}};
    const auto level = levels.find(text.toLower());
    if (level == levels.end())
        throw Error(Options::tr("\"%1\" is not a level; choose debug, info, warn or error").arg(text));
    return *level;
}

uint64_t parseByteSize(const QString& text)
{
    static const QRegularExpression form(R"(^(\d+(?:\.\d+)?)\s*(?:([kmgt])(i?b?)|b?)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    const bool decimal = match.captured(3).toLower() == "b";
    const auto power =
        match.hasCaptured(2) ? QStringLiteral("kmgt").indexOf(match.captured(2).toLower()) + 1 : 0;
    const double bytes = match.captured(1).toDouble() * std::pow(decimal ? 1000 : 1024, power);
    if (bytes < 1024 || bytes > 1e18)
        throw Error(Options::tr("\"%1\" is not a usable size; write it like 512MiB or 2GiB").arg(text));
    return uint64_t(bytes);
}

uint64_t parseCount(const QString& text)
{
    bool isNumber = false;
    const uint64_t count = text.toULongLong(&isNumber);
    if (!isNumber || count == 0)
        throw Error(Options::tr("\"%1\" is not a count above zero; write it like 50000").arg(text));
    return count;
}

Duration parseGrace(const QString& text)
{
    const Duration grace = parseDuration(text.toStdString());
    if (grace < 0s)
        throw Error(Options::tr("\"%1\" is negative; write it like 5m").arg(text));
    return grace;
}

Duration parseAlertWindow(const QString& text)
{
    const Duration window = parseLength(text.toStdString());
    if (window < 10ms || window > 1h)
        throw Error(Options::tr("\"%1\" is not between 10ms and 1h").arg(excerpt(text.toStdString())));
    return window;
}

Duration parseLengthFlag(const QString& text)
{
    return parseLength(text.toStdString());
}

QByteArray readCertificate(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Options::tr("cannot read %1: %2").arg(path, file.errorString()));
    QByteArray pem = file.read(limits::MiB);
    if (!pem.contains("-----BEGIN CERTIFICATE-----"))
        throw Error(Options::tr("%1 holds no certificate in PEM form").arg(path));
    return pem;
}

uint64_t parseHistorySize(const QString& text)
{
    const uint64_t bytes = parseByteSize(text);
    if (bytes < 1'000'000)
        throw Error(Options::tr("\"%1\" is too little; the least is 1MB").arg(text));
    return bytes;
}

struct Flag {
    enum Scope { Server, Any };

    const char* name;
    const char* valueName; ///< null for a switch
    Scope scope;
    QString help;
    std::function<void(const QString&)> apply;
};

std::vector<Flag> flagsFor(Options& options)
{
    const auto turnOn = [](bool& target) { return [&target](const QString&) { target = true; }; };
    const auto assign = [](auto& target, auto parse) {
        return [&target, parse](const QString& text) { target = parse(text); };
    };
    const auto asTyped = std::identity();
    Policy& policy = options.service.policy;
    return {
        {"no-gui", nullptr, Flag::Server, Options::tr("Run the server without a window."),
         turnOn(options.noGui)},
        {"demo", nullptr, Flag::Server, Options::tr("Simulate a fleet of devices, and save nothing."),
         turnOn(options.demo)},
        {"connect", "URL", Flag::Any,
         Options::tr("Show a running server instead of starting one. A token comes from $REGWATCH_TOKEN."),
         assign(options.connectUrl, asTyped)},
        {"read-only", nullptr, Flag::Any, Options::tr("Start the window with its actions disabled."),
         turnOn(options.readOnly)},
        {"error-dialog", nullptr, Flag::Any,
         Options::tr("Also show in a dialog why the program fails. For launchers."),
         turnOn(options.errorDialog)},
        {"listen", "HOST:PORT", Flag::Server,
         Options::tr(
             "Where to listen (default: port 8080 on loopback). \":9000\" means all addresses; port 0 picks "
             "a free one."),
         assign(options.access.listen, asTyped)},
        {"tokens", "FILE", Flag::Server,
         Options::tr(
             "Require tokens. Each line is \"ROLE TOKEN\"; the roles are viewer, device and operator."),
         assign(options.access.tokensFile, asTyped)},
        {"open", nullptr, Flag::Server,
         Options::tr("Let anyone who can connect read and use the device routes."),
         turnOn(options.access.open)},
        {"allow-host", "NAME", Flag::Server,
         Options::tr("Also answer to this host name, as behind a reverse proxy. May be repeated."),
         [&options](const QString& host) { options.access.allowedHosts.append(host); }},
        {"store", "STORE", Flag::Server,
         Options::tr(
             "\"memory\", an SQLite file or redis://HOST:PORT/DB (default: a file in your data folder)."),
         assign(options.store, asTyped)},
        {"grace", "DURATION", Flag::Server,
         Options::tr("How long an expired register is kept (default: 5m)."),
         assign(policy.grace, parseGrace)},
        {"max-memory", "SIZE", Flag::Server, Options::tr("The limit on stored data (default: 2GiB)."),
         assign(policy.maxBytes, parseByteSize)},
        {"keep-events", "COUNT", Flag::Server, Options::tr("How many events are kept (default: 1000000)."),
         assign(options.service.retention.count, parseCount)},
        {"keep-events-for", "DURATION", Flag::Server, Options::tr("How long events are kept (default: 7d)."),
         assign(options.service.retention.age, parseLengthFlag)},
        {"history", "FILE", Flag::Server,
         Options::tr("Where past values and outages are kept, or \"off\" (default: beside the store)."),
         [&options](const QString& text) {
             options.history.enabled = text.compare("off", Qt::CaseInsensitive) != 0;
             options.history.file = text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text;
         }},
        {"keep-history-for", "DURATION", Flag::Server,
         Options::tr("How long past values are kept (default: 30d)."),
         assign(options.history.keep, parseLengthFlag)},
        {"max-history", "SIZE", Flag::Server,
         Options::tr("The limit on the history (default: 1GiB, or 256MiB in memory)."),
         assign(options.maxHistory, parseHistorySize)},
        {"max-missing", "COUNT", Flag::Server,
         Options::tr("How many silent registers stay listed after their grace period (default: 100000)."),
         assign(policy.maxMissing, parseCount)},
        {"flap-window", "DURATION", Flag::Server,
         Options::tr("How long a flapping register must stay alive to settle (default: 10m)."),
         assign(policy.flapWindow, parseLengthFlag)},
        {"webhook", "URL", Flag::Server,
         Options::tr("Post alerts there. May be repeated. Better set $REGWATCH_WEBHOOK, which other users "
                     "cannot see."),
         [&options](const QString& text) {
             if (const QUrl url = parseWebhookUrl(text); !options.notify.webhooks.contains(url))
                 options.notify.webhooks.append(url);
         }},
        {"mqtt", "URL", Flag::Server,
         Options::tr("Watch this MQTT broker: HOST, or mqtts://USER@HOST:PORT. A password comes from "
                     "$REGWATCH_MQTT_PASSWORD."),
         [&mqtt = options.mqtt](const QString& url) {
             if (!mqtt.url.isEmpty())
                 throw Error(Options::tr("only one broker can be watched"));
             mqtt.url = url.toUtf8();
             mqtt.password = qgetenv("REGWATCH_MQTT_PASSWORD").trimmed();
             mqtt::Broker::of(mqtt);
         }},
        {"mqtt-ca", "FILE", Flag::Server,
         Options::tr("Trust this CA certificate for that broker, in place of the system's."),
         [&mqtt = options.mqtt](const QString& path) {
             if (mqtt.url.isEmpty())
                 throw Error(Options::tr("it needs --mqtt"));
             mqtt.caCertificate = readCertificate(path);
             mqtt::Broker::of(mqtt);
         }},
        {"alert-window", "DURATION", Flag::Server,
         Options::tr("How long a register must be silent to be an incident (default: 10s)."),
         assign(policy.alertWindow, parseAlertWindow)},
        {"log-level", "LEVEL", Flag::Any, Options::tr("debug, info, warn or error (default: info)."),
         assign(options.logLevel, parseLogLevel)},
    };
}

void applyFlag(const Flag& flag, const QCommandLineParser& parser)
{
    if (!flag.valueName)
        return flag.apply({});
    for (const QString& value : parser.values(flag.name)) {
        inField(std::string("--") + flag.name, [&] {
            // An unset shell variable must not quietly mean the default, least of all for --tokens.
            if (value.trimmed().isEmpty())
                throw Error(Options::tr("the value is empty"));
            flag.apply(value.trimmed());
        });
    }
}

QUrl webhookFromEnvironment()
{
    constexpr auto variable = "REGWATCH_WEBHOOK";
    return inField(variable, [&] { return parseWebhookUrl(qEnvironmentVariable(variable)); });
}

} // namespace

Options Options::parse(const QStringList& arguments)
{
    Options options;
    const std::vector<Flag> flags = flagsFor(options);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        tr("A registry and dashboard for JSON values that expire unless refreshed.") + "\n\n" +
        tr("Commands for a running server, each with its own --help:") + '\n' + cli::describeVerbs());
    parser.addOption({{"h", "help"}, tr("Show this help.")});
    parser.addOption({{"v", "version"}, tr("Show the version.")});
    for (const Flag& flag : flags)
        parser.addOption({flag.name, flag.help, flag.valueName});

    if (!parser.parse(arguments))
        throw Error(tr("%1 See regwatch --help.").arg(parser.errorText()));
    if (parser.isSet("help") || parser.positionalArguments().value(0) == "help")
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();
    if (!parser.positionalArguments().isEmpty()) {
        // A URL that lost its option may hold a secret.
        const QString word =
            parser.positionalArguments().first().replace(QRegularExpression("://.*"), "://…");
        throw Error(cli::isVerb(word) ? tr("the command \"%1\" must come before any option").arg(word)
                                      : tr("\"%1\" is not a command; see regwatch --help").arg(word));
    }

    for (const Flag& flag : flags) {
        if (!parser.isSet(flag.name))
            continue;
        if (flag.scope == Flag::Server && parser.isSet("connect"))
            throw Error(tr("--%1 is for a server, and --connect starts none").arg(flag.name));
        options.hasServerFlags |= flag.scope == Flag::Server;
        applyFlag(flag, parser);
    }
    if (options.noGui && options.readOnly)
        throw Error(tr("--read-only is for the window; to limit clients, give them viewer tokens"));
    if (options.demo && !options.store.isEmpty() && options.store.toLower() != "memory")
        throw Error(tr("--demo would fill the store with made-up devices; leave out --store"));
    if (options.demo && options.history.enabled && !options.history.file.isEmpty())
        throw Error(tr("--demo would fill the history with made-up devices; leave out --history"));
    if (options.demo)
        options.store = "memory";
    // Made-up devices must not wake anybody because of a variable that was set for the real server.
    if (!options.demo && !options.connectUrl && options.notify.webhooks.isEmpty()) {
        if (const QUrl url = webhookFromEnvironment(); !url.isEmpty())
            options.notify.webhooks.append(url);
    }
    options.service.policy.webhooks = uint32_t(options.notify.webhooks.size());
    return options;
}

} // namespace regwatch
