<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Message</name>
    <message numerus="yes">
        <source>stopped after %n register(s): %1</source>
        <translation>
            <numerusform>stopped after %n register: %1</numerusform>
            <numerusform>stopped after %n registers: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::cli::Verb</name>
    <message numerus="yes">
        <source>Expired %n register(s).</source>
        <translation>
            <numerusform>Expired %n register.</numerusform>
            <numerusform>Expired %n registers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Released %n register(s).</source>
        <translation>
            <numerusform>Released %n register.</numerusform>
            <numerusform>Released %n registers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n register(s).</source>
        <translation>
            <numerusform>Removed %n register.</numerusform>
            <numerusform>Removed %n registers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dismissed %n register(s).</source>
        <translation>
            <numerusform>Dismissed %n register.</numerusform>
            <numerusform>Dismissed %n registers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ended %n mute(s).</source>
        <translation>
            <numerusform>Ended %n mute.</numerusform>
            <numerusform>Ended %n mutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) passed over: %1</source>
        <translation>
            <numerusform>%n name passed over: %1</numerusform>
            <numerusform>%n names passed over: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expecting %n register(s) within %1.</source>
        <translation>
            <numerusform>Expecting %n register within %1.</numerusform>
            <numerusform>Expecting %n registers within %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ActionText</name>
    <message numerus="yes">
        <source>Set %Ln register(s).</source>
        <translation>
            <numerusform>Set %Ln register.</numerusform>
            <numerusform>Set %Ln registers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding %Ln register(s).</source>
        <translation>
            <numerusform>Holding %Ln register.</numerusform>
            <numerusform>Holding %Ln registers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Released %Ln register(s).</source>
        <translation>
            <numerusform>Released %Ln register.</numerusform>
            <numerusform>Released %Ln registers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Requested a change of %Ln register(s).</source>
        <translation>
            <numerusform>Requested a change of %Ln register.</numerusform>
            <numerusform>Requested a change of %Ln registers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dismissed %Ln register(s).</source>
        <translation>
            <numerusform>Dismissed %Ln register.</numerusform>
            <numerusform>Dismissed %Ln registers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expired %Ln register(s).</source>
        <translation>
            <numerusform>Expired %Ln register.</numerusform>
            <numerusform>Expired %Ln registers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln register(s).</source>
        <translation>
            <numerusform>Removed %Ln register.</numerusform>
            <numerusform>Removed %Ln registers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Acknowledged %Ln incident(s).</source>
        <translation>
            <numerusform>Acknowledged %Ln incident.</numerusform>
            <numerusform>Acknowledged %Ln incidents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expecting %Ln more register(s).</source>
        <translation>
            <numerusform>Expecting %Ln more register.</numerusform>
            <numerusform>Expecting %Ln more registers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::AvailabilityTable</name>
    <message numerus="yes">
        <source>%Ln register(s)</source>
        <translation>
            <numerusform>%Ln register</numerusform>
            <numerusform>%Ln registers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::BranchModel</name>
    <message numerus="yes">
        <source>%Ln more…</source>
        <translation>
            <numerusform>%Ln more…</numerusform>
            <numerusform>%Ln more…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ClosedIncidents</name>
    <message numerus="yes">
        <source>%Ln closed incident(s)</source>
        <translation>
            <numerusform>%Ln closed incident</numerusform>
            <numerusform>%Ln closed incidents</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ConfirmDialog</name>
    <message numerus="yes">
        <source>End %Ln mute(s)?</source>
        <translation>
            <numerusform>End %Ln mute?</numerusform>
            <numerusform>End %Ln mutes?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Acknowledge %Ln incident(s)?</source>
        <translation>
            <numerusform>Acknowledge %Ln incident?</numerusform>
            <numerusform>Acknowledge %Ln incidents?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::EventPane</name>
    <message numerus="yes">
        <source>%Ln event(s). The server keeps no older one.</source>
        <translation>
            <numerusform>%Ln event. The server keeps no older one.</numerusform>
            <numerusform>%Ln events. The server keeps no older one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The newest %Ln event(s). Scroll down for older ones.</source>
        <translation>
            <numerusform>The newest %Ln event. Scroll down for older ones.</numerusform>
            <numerusform>The newest %Ln events. Scroll down for older ones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ExpectDialog</name>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln name</numerusform>
            <numerusform>%Ln names</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Exporter</name>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln row to %1.</numerusform>
            <numerusform>Exported %Ln rows to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::HistoryView</name>
    <message numerus="yes">
        <source>Eight is the most: %Ln selected register(s) left out.</source>
        <translation>
            <numerusform>Eight is the most: %Ln selected register left out.</numerusform>
            <numerusform>Eight is the most: %Ln selected registers left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::OpenIncidents</name>
    <message numerus="yes">
        <source>%Ln open incident(s)</source>
        <translation>
            <numerusform>%Ln open incident</numerusform>
            <numerusform>%Ln open incidents</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ProblemBanners</name>
    <message numerus="yes">
        <source>%Ln alert(s) waiting: %1</source>
        <translation>
            <numerusform>%Ln alert waiting: %1</numerusform>
            <numerusform>%Ln alerts waiting: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterPane</name>
    <message numerus="yes">
        <source>%Ln register(s)</source>
        <translation>
            <numerusform>%Ln register</numerusform>
            <numerusform>%Ln registers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RulePreview</name>
    <message numerus="yes">
        <source>%Ln register(s) match</source>
        <translation>
            <numerusform>%Ln register matches</numerusform>
            <numerusform>%Ln registers match</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln would fire now</source>
        <translation>
            <numerusform>%Ln would fire now</numerusform>
            <numerusform>%Ln would fire now</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln would fire if this lasts %1</source>
        <translation>
            <numerusform>%Ln would fire if this lasts %1</numerusform>
            <numerusform>%Ln would fire if this lasts %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::StatusLine</name>
    <message numerus="yes">
        <source>%Ln mute(s)</source>
        <translation>
            <numerusform>%Ln mute</numerusform>
            <numerusform>%Ln mutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln connection(s)</source>
        <translation>
            <numerusform>%Ln connection</numerusform>
            <numerusform>%Ln connections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln open poll(s)</source>
        <translation>
            <numerusform>%Ln open poll</numerusform>
            <numerusform>%Ln open polls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Target</name>
    <message numerus="yes">
        <source>%Ln register(s)</source>
        <translation>
            <numerusform>%Ln register</numerusform>
            <numerusform>%Ln registers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln register(s) in %1</source>
        <translation>
            <numerusform>%Ln register in %1</numerusform>
            <numerusform>%Ln registers in %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ValuePlot</name>
    <message numerus="yes">
        <source>and %Ln earlier outage(s)</source>
        <translation>
            <numerusform>and %Ln earlier outage</numerusform>
            <numerusform>and %Ln earlier outages</numerusform>
        </translation>
    </message>
</context>
</TS>
