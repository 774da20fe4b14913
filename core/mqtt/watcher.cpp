#include "core/mqtt/watcher.h"

#include "core/mqtt/probe.h"

#include <QPointer>

namespace regwatch::mqtt {
namespace {

constexpr auto stepEvery = 200ms;
/// How long a dead leader may have kept its lease.
constexpr Duration takeOverLasts = 5s;

} // namespace

Watcher::Watcher(Service& service, MqttSettings given)
    : service_(service), given_(std::move(given)), blind_(service), heardUntil_(service.now().time)
{
    connect(&service, &Service::configured, this, [this] { isConfigurationNew_ = true; });
    connect(&service, &Service::replaced, this, [this] { isOutOfStep_ = true; });
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &Watcher::step);
    timer_.start(0);
}

Watcher::~Watcher()
{
    setTroubles({});
}

void Watcher::test(const MqttSettings& settings, Then<QString> then)
{
    if (given_.url.isEmpty() || settings.url.isEmpty())
        return probe(withGivenBroker(settings), this, std::move(then));
    probe(settings, this, [then = std::move(then)](const Result<QString>& answer) {
        then(answer ? *answer + ' ' + Message::tr("But for this run, --mqtt names the broker.") : answer);
    });
}

MqttSettings Watcher::withGivenBroker(MqttSettings settings) const
{
    const auto access = [](auto& of) { return std::tie(of.url, of.user, of.password, of.caCertificate); };
    if (!given_.url.isEmpty())
        access(settings) = access(given_);
    return settings;
}

void Watcher::step()
{
    timer_.start(stepEvery);
    followSettings();
    if (!service_.store().leads() || service_.store().refusesWrites()) {
        heardUntil_ = service_.now().time - takeOverLasts;
        return stop();
    }
    // Starting over from what the registry holds also has the broker replay the last wills.
    if (std::exchange(isOutOfStep_, false))
        return stop();
    if (!judge_)
        judge_.emplace(service_.registry(), settings_);
    const Moment now = service_.now();
    const bool isLoaded = judge_->load(now.time);
    if (isLoaded && broker_ && !subscriber_)
        connect(&subscriber_.emplace(*broker_), &Subscriber::changed, this, [this] { timer_.start(0); });
    report();
    if (!isLoaded)
        return timer_.start(0);
    if (unanswered_ > 0) // so that a slow store holds the broker back, rather than filling the memory
        return;

    if (unheard_.empty() && subscriber_)
        unheard_ = subscriber_->take();
    if (!unheard_.empty() || judge_->isBusy())
        timer_.start(0);
    for (; !unheard_.empty() && !judge_->isBusy(); unheard_.pop_front())
        judge_->hear(unheard_.front(), now);
    judge_->review(now.time);
    const auto list = std::make_shared<const CommandList>(judge_->takeCommands());
    for (const Command& command : list->commands())
        submit(list, command);
}

void Watcher::followSettings()
{
    if (!std::exchange(isConfigurationNew_, false))
        return;
    const MqttSettings settings = withGivenBroker(service_.registry().configuration().mqtt);
    if (std::exchange(settings_, settings) == settings)
        return;
    if (judge_)
        judge_->configure(settings);
    const std::optional<Broker> before = std::exchange(broker_, std::nullopt);
    try {
        settingsProblem_.clear();
        if (!settings.url.isEmpty())
            broker_ = Broker::of(settings);
    } catch (const Error& error) {
        settingsProblem_ = error.message();
    }
    if (broker_ != before) {
        subscriber_.reset();
        subscribedSince_ = never;
        heardUntil_ = service_.now().time;
    }
}

void Watcher::stop()
{
    subscriber_.reset();
    unheard_.clear();
    judge_.reset();
    subscribedSince_ = never;
    blind_.abandon();
    setTroubles({});
}

/// The list holds the command's texts.
void Watcher::submit(const std::shared_ptr<const CommandList>& list, const Command& command)
{
    ++unanswered_;
    service_.submit(command, [self = QPointer(this), list, rest = command](const Outcome& outcome) mutable {
        if (!self)
            return;
        const auto isNew = [&self](const Command::Item& item) {
            return self->service_.registry().entries().find(item.name) == noSlot;
        };
        if (outcome.refusal && outcome.refusal->kind() != Error::Kind::Full)
            self->isOutOfStep_ = true;
        else if (outcome.refusal && std::erase_if(rest.items, isNew) > 0 && !rest.items.empty())
            self->submit(list, rest); // new topics for which there is no room must not silence the others
        if (--self->unanswered_ == 0)
            self->timer_.start(0);
    });
}

void Watcher::report()
{
    const Time now = service_.now().time;
    if (settings_.url.isEmpty() && (judge_->isEmpty() || judge_->isGivingUp())) {
        heardUntil_ = now;
        blind_.update({});
        return setTroubles({});
    }
    // Topics without a broker are left from a run with --mqtt, or from another server that has it.
    const QString problem =
        settings_.url.isEmpty()
            ? Message::tr("no broker is set; give --mqtt again, or remove the branch mqtt")
            : settingsProblem_;
    const Subscriber::State state =
        subscriber_ ? subscriber_->state() : Subscriber::State{.problem = problem};
    const QByteArray subject = broker_ ? broker_->url().toUtf8() : "MQTT";
    if (state.isSubscribed && subscribedSince_ == never)
        qCInfo(serverLog, "MQTT: subscribed to %s", subject.constData());
    subscribedSince_ = state.isSubscribed ? std::min(subscribedSince_, now) : never;

    BlindBranches::Branches blind = judge_->bridgesAway();
    if (state.isSubscribed && !state.isOverrun)
        heardUntil_ = now;
    else
        blind.emplace(toBytes(rootBranch), heardUntil_ - state.deafFor);
    blind_.update(blind);

    Service::Troubles troubles;
    if (!state.problem.isEmpty())
        troubles[{Trouble::BrokerAway, subject}] = state.problem;
    // A broker that stops or starts takes its bridges with it for a moment, which is no second incident.
    const bool isSettled =
        state.isSubscribed && now - subscribedSince_ >= service_.registry().policy().alertWindow;
    for (const auto& [branch, since] : judge_->bridgesAway()) {
        if (const std::pair key(Trouble::BrokerAway, branch);
            troubles_.contains(key) || (isSettled && now - since >= 1s))
            troubles[key] = Message::tr("its bridge is offline");
    }
    if (const QString cause =
            state.isOverrun ? Message::tr("they come faster than it can take them") : judge_->shortfall(now);
        !cause.isEmpty())
        troubles[{Trouble::TopicFlood, {}}] = cause;
    setTroubles(std::move(troubles));
}

void Watcher::setTroubles(Service::Troubles troubles)
{
    for (const auto& [key, cause] : troubles_) {
        if (!troubles.contains(key))
            service_.setTrouble(key.first, key.second, {});
    }
    for (const auto& [key, cause] : troubles) {
        if (std::exchange(troubles_[key], cause) == cause)
            continue;
        qCWarning(serverLog, "Trouble with %s: %s",
                  key.second.isEmpty() ? "MQTT messages" : key.second.constData(), qUtf8Printable(cause));
        service_.setTrouble(key.first, key.second, cause);
    }
    troubles_ = std::move(troubles);
}

} // namespace regwatch::mqtt
