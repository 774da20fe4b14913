#pragma once

#include "core/registry/registry.h"

namespace regwatch {

/// One command being applied to a registry. It holds all the rules that change one.
///
/// Each command first applies what is due to the names it touches, so a register expires exactly once, be it
/// noticed by the sweep or by an access.
class Transaction {
public:
    Transaction(Registry& registry, const Command& command, Moment now);
    Outcome run() &&;

private:
    using Item = Command::Item;

    // transaction.cpp: going through the items, and keeping the indexes in step with the entries.
    void applyToEntries();
    template <typename Change>
    void edit(Slot slot, Change change);
    void boundMissingList();
    void makeRoom(size_t bytesBefore);
    void advanceRevision();
    void markShown(Entry& entry);
    Event& record(EventType type, Cause cause, std::string_view name, std::string_view value = {});
    Event& record(EventType type, Cause cause, const Entry& entry);

    // transaction_commands.cpp: what each command does. True if the item had its effect.
    bool applyItem(Command::Kind kind, Slot slot, const Item& item);
    bool act(Action::Kind kind, Slot slot, const Item& item);
    void write(Slot slot, const Item& item);
    bool renew(Slot slot, const Item& item);
    void set(Slot slot, const Item& item);
    void request(Slot slot, const Item& item);
    void hold(Slot slot, const Item& item);
    bool expect(Slot slot, const Item& item);
    void resume();
    void putMute(std::string_view branch, Time end);
    void endMutes();

    // transaction_batches.cpp
    void advanceBatch();
    void overtakeBatches();

    // transaction_lifecycle.cpp: the transitions of a register.
    void applyDue(Slot slot);
    void storeContent(Slot slot, std::string_view value, std::string_view metadata, Duration silence = {});
    Duration silenceOf(Slot slot, Time until) const;
    void noteWrite(Slot slot);
    void noteReturn(Slot slot);
    void noteDevice(Slot slot, std::string_view device, Time knownAlive);
    void create(Slot slot, Duration silence);
    void expire(Slot slot, Cause cause);
    void end(Slot slot);
    void leaveMissingList(Slot slot);
    void release(Slot slot, Cause cause);
    void releaseIfUnlisted(Slot slot);
    void dropRequest(Slot slot);
    void endExpectation(Slot slot);
    void dropFindings(Slot slot);
    void settle(Slot slot);
    void noteRefusal(Slot slot, const QByteArray& reason);

    Registry& registry_;
    EntryTable& entries_;
    const Command& command_;
    const Moment now_;
    Outcome outcome_;
    QByteArray refusal_;         ///< NoteRefusal: one copy for all its registers
    const Item* item_ = nullptr; ///< the one being applied
    Slot editing_ = noSlot;
    bool hasRevision_ = false;
};

} // namespace regwatch
