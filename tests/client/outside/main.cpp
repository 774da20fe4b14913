#include <regwatch/client.h>

#include <QCoreApplication>

#include <cstdio>

using namespace regwatch::client;

// Provides a set point, asks for a new one as a consumer, and ends once it sees that granted.
int main(int argc, char** argv)
{
    QCoreApplication app(argc, argv);
    Connection connection(QUrl(QCoreApplication::arguments().value(1)));

    Provider provider(connection);
    provider.provide("hall.setpoint", 20);
    QObject::connect(&provider, &Provider::changeRequested, &provider, &Provider::update);

    Consumer consumer(connection);
    consumer.consume("hall.setpoint");
    QObject::connect(&consumer, &Consumer::changed, &app, [&](const QString& name, const Json& value) {
        std::puts(value.text().constData());
        if (value == 20)
            consumer.request(name, 21.5);
        else
            QCoreApplication::quit();
    });
    QCoreApplication::exec();

    provider.withdrawAll();
    return provider.waitForSent() ? 0 : 1;
}
