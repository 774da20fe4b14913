<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Message</name>
    <message>
        <source>a stored record is damaged</source>
        <translation>ein gespeicherter Datensatz ist beschädigt</translation>
    </message>
    <message>
        <source>a register name cannot be empty</source>
        <translation>ein Registername darf nicht leer sein</translation>
    </message>
    <message>
        <source>the name &quot;%2&quot; is longer than %1 bytes</source>
        <translation>der Name „%2“ ist länger als %1 Byte</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is not valid UTF-8</source>
        <translation>der Name „%1“ ist kein gültiges UTF-8</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; contains a control character</source>
        <translation>der Name „%1“ enthält ein Steuerzeichen</translation>
    </message>
    <message>
        <source>the reply has no &quot;%1&quot;</source>
        <translation>in der Antwort fehlt „%1“</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 antwortet nicht</translation>
    </message>
    <message>
        <source>cannot reach %1: %2</source>
        <translation>%1 ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>%1 redirects to %2; give the server&apos;s own address</source>
        <translation>%1 leitet auf %2 um; geben Sie die Adresse des Servers selbst an</translation>
    </message>
    <message>
        <source>the token has a space or a control character in it</source>
        <translation>das Token enthält ein Leer- oder Steuerzeichen</translation>
    </message>
    <message>
        <source>%1 does not accept this token</source>
        <translation>%1 akzeptiert dieses Token nicht</translation>
    </message>
    <message>
        <source>%1 answers with HTTP status %2</source>
        <translation>%1 antwortet mit HTTP-Status %2</translation>
    </message>
    <message>
        <source>%1 does not answer like a regwatch server: %2</source>
        <translation>%1 antwortet nicht wie ein regwatch-Server: %2</translation>
    </message>
    <message>
        <source>%1 is not provided</source>
        <translation>%1 wird nicht bereitgestellt</translation>
    </message>
    <message>
        <source>a server&apos;s address cannot hold a password or a query; give a token in REGWATCH_TOKEN</source>
        <translation>eine Serveradresse darf weder Passwort noch Abfrage enthalten; geben Sie ein Token in REGWATCH_TOKEN an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a server&apos;s address; write it like %2</source>
        <translation>„%1“ ist keine Serveradresse; schreiben Sie etwa %2</translation>
    </message>
    <message>
        <source>--allow-host &quot;%1&quot; is not a host name such as registry.example.org</source>
        <translation>--allow-host „%1“ ist kein Hostname wie registry.example.org</translation>
    </message>
    <message>
        <source>Add --tokens FILE to require a token, or --open to let anyone read and write registers.</source>
        <translation>Ergänzen Sie --tokens DATEI, um ein Token zu verlangen, oder --open, damit jeder Register lesen und schreiben darf.</translation>
    </message>
    <message>
        <source>Other machines can reach %1. %2</source>
        <translation>Andere Rechner können %1 erreichen. %2</translation>
    </message>
    <message>
        <source>With --allow-host, other machines can reach the server through a proxy. %1</source>
        <translation>Mit --allow-host können andere Rechner den Server über einen Proxy erreichen. %1</translation>
    </message>
    <message>
        <source>this server does not answer to the host &quot;%1&quot;; see its --allow-host option</source>
        <translation>dieser Server antwortet nicht unter dem Host „%1“; siehe seine Option --allow-host</translation>
    </message>
    <message>
        <source>requests from web pages of other sites are refused</source>
        <translation>Anfragen von Webseiten anderer Sites werden abgelehnt</translation>
    </message>
    <message>
        <source>to answer through a proxy, the server needs --tokens FILE or --open</source>
        <translation>um über einen Proxy zu antworten, braucht der Server --tokens DATEI oder --open</translation>
    </message>
    <message>
        <source>with --allow-host, operator actions need the server to have --tokens FILE</source>
        <translation>mit --allow-host braucht der Server für Operator-Aktionen --tokens DATEI</translation>
    </message>
    <message>
        <source>operator actions are for localhost only, unless the server has --tokens FILE</source>
        <translation>Operator-Aktionen sind nur von localhost erlaubt, solange der Server nicht --tokens DATEI hat</translation>
    </message>
    <message>
        <source>the token is not valid</source>
        <translation>das Token ist ungültig</translation>
    </message>
    <message>
        <source>a token is needed: send &quot;Authorization: Bearer TOKEN&quot;</source>
        <translation>ein Token ist nötig: senden Sie &quot;Authorization: Bearer TOKEN&quot;</translation>
    </message>
    <message>
        <source>this needs the role %1, and the token has the role %2</source>
        <translation>dafür ist die Rolle %1 nötig, das Token hat aber die Rolle %2</translation>
    </message>
    <message>
        <source>the server is short of memory; try again later</source>
        <translation>dem Server fehlt Speicher; versuchen Sie es später erneut</translation>
    </message>
    <message>
        <source>the request ends before it is complete</source>
        <translation>die Anfrage endet vorzeitig</translation>
    </message>
    <message>
        <source>the request took too long to arrive</source>
        <translation>die Anfrage kam zu langsam an</translation>
    </message>
    <message>
        <source>the server has too many connections; try again later</source>
        <translation>der Server hat zu viele Verbindungen; versuchen Sie es später erneut</translation>
    </message>
    <message>
        <source>Cannot set up the server&apos;s event loop: %1</source>
        <translation>Die Ereignisschleife des Servers lässt sich nicht einrichten: %1</translation>
    </message>
    <message>
        <source>the chunked encoding of the body is malformed</source>
        <translation>die Chunked-Kodierung des Inhalts ist fehlerhaft</translation>
    </message>
    <message>
        <source>the URL is longer than %1 MiB</source>
        <translation>die URL ist länger als %1 MiB</translation>
    </message>
    <message>
        <source>the request line and headers are larger than %1 MiB</source>
        <translation>Anfragezeile und Header sind größer als %1 MiB</translation>
    </message>
    <message>
        <source>this is not an HTTP request; the server speaks http://, not https://</source>
        <translation>das ist keine HTTP-Anfrage; der Server spricht http://, nicht https://</translation>
    </message>
    <message>
        <source>a header line is not of the form &quot;Name: value&quot;</source>
        <translation>eine Header-Zeile hat nicht die Form „Name: Wert“</translation>
    </message>
    <message>
        <source>an HTTP/1.1 request needs a Host header</source>
        <translation>eine HTTP/1.1-Anfrage braucht einen Host-Header</translation>
    </message>
    <message>
        <source>Transfer-Encoding cannot be combined with Content-Length or HTTP/1.0</source>
        <translation>Transfer-Encoding verträgt sich weder mit Content-Length noch mit HTTP/1.0</translation>
    </message>
    <message>
        <source>the request line is not of the form &quot;GET /path HTTP/1.1&quot;; a space in a URL is written %20</source>
        <translation>die Anfragezeile hat nicht die Form „GET /pfad HTTP/1.1“; ein Leerzeichen in einer URL wird als %20 geschrieben</translation>
    </message>
    <message>
        <source>this server speaks HTTP/1.1 and HTTP/1.0</source>
        <translation>dieser Server spricht HTTP/1.1 und HTTP/1.0</translation>
    </message>
    <message>
        <source>the path of a request starts with &quot;/&quot;</source>
        <translation>der Pfad einer Anfrage beginnt mit „/“</translation>
    </message>
    <message>
        <source>the %1 header is given twice</source>
        <translation>der Header %1 kommt doppelt vor</translation>
    </message>
    <message>
        <source>the Host header is not of the form host:port</source>
        <translation>der Host-Header hat nicht die Form host:port</translation>
    </message>
    <message>
        <source>Content-Length &quot;%1&quot; is not a number of bytes</source>
        <translation>Content-Length „%1“ ist keine Anzahl von Bytes</translation>
    </message>
    <message>
        <source>Transfer-Encoding &quot;%1&quot; is not &quot;chunked&quot;</source>
        <translation>Transfer-Encoding „%1“ ist nicht „chunked“</translation>
    </message>
    <message>
        <source>Expect &quot;%1&quot; is not &quot;100-continue&quot;</source>
        <translation>Expect „%1“ ist nicht „100-continue“</translation>
    </message>
    <message>
        <source>the body is larger than %1 MiB</source>
        <translation>der Inhalt ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>cannot listen on &quot;%1&quot;: %2</source>
        <translation>Lauschen auf „%1“ nicht möglich: %2</translation>
    </message>
    <message>
        <source>cannot listen on &quot;%1&quot;: write HOST:PORT, such as localhost:8080, [::1]:8080, or :8080 for all addresses</source>
        <translation>Lauschen auf „%1“ nicht möglich: schreiben Sie HOST:PORT, etwa localhost:8080, [::1]:8080 oder :8080 für alle Adressen</translation>
    </message>
    <message>
        <source>cannot listen on &quot;%1&quot;: write localhost:%1 for this machine alone, or :%1 for all addresses</source>
        <translation>Lauschen auf „%1“ nicht möglich: schreiben Sie localhost:%1 für diesen Rechner allein oder :%1 für alle Adressen</translation>
    </message>
    <message>
        <source>cannot listen on &quot;%1&quot;: the highest port is 65535</source>
        <translation>Lauschen auf „%1“ nicht möglich: der höchste Port ist 65535</translation>
    </message>
    <message>
        <source>cannot listen on %1: %2</source>
        <translation>Lauschen auf %1 nicht möglich: %2</translation>
    </message>
    <message>
        <source>%1 takes %2, not %3</source>
        <translation>%1 erwartet %2, nicht %3</translation>
    </message>
    <message>
        <source>Cannot read the tokens file %1: %2</source>
        <translation>Die Token-Datei %1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>%1 is too large to be a tokens file</source>
        <translation>%1 ist zu groß für eine Token-Datei</translation>
    </message>
    <message>
        <source>Tokens file %1, line %2: %3</source>
        <translation>Token-Datei %1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>a line starts with viewer, device or operator, followed by the token</source>
        <translation>eine Zeile beginnt mit viewer, device oder operator, gefolgt vom Token</translation>
    </message>
    <message>
        <source>a token consists of ASCII letters, digits and punctuation</source>
        <translation>ein Token besteht aus ASCII-Buchstaben, Ziffern und Satzzeichen</translation>
    </message>
    <message>
        <source>The tokens file %1 has no tokens: write one ROLE TOKEN pair a line</source>
        <translation>Die Token-Datei %1 enthält keine Token: schreiben Sie je Zeile ein Paar ROLLE TOKEN</translation>
    </message>
    <message>
        <source>there can be at most %1 mutes; mute a whole branch instead</source>
        <translation>es sind höchstens %1 Stummschaltungen möglich; schalten Sie stattdessen einen ganzen Zweig stumm</translation>
    </message>
    <message>
        <source>register &quot;%1&quot;: its value and metadata are larger than 1 MiB</source>
        <translation>Register „%1“: Wert und Metadaten sind größer als 1 MiB</translation>
    </message>
    <message>
        <source>the stored data would exceed its limit of %1 bytes (--max-memory)</source>
        <translation>die gespeicherten Daten würden ihre Grenze von %1 Byte überschreiten (--max-memory)</translation>
    </message>
    <message numerus="yes">
        <source>stopped after %n register(s): %1</source>
        <translation>
            <numerusform>nach %n Register abgebrochen: %1</numerusform>
            <numerusform>nach %n Registern abgebrochen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between register names</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1: silent</source>
        <translation>%1: verstummt</translation>
    </message>
    <message>
        <source>%1: back</source>
        <translation>%1: zurück</translation>
    </message>
    <message>
        <source>%1: flapping</source>
        <translation>%1: flattert</translation>
    </message>
    <message>
        <source>%1: stopped flapping, now alive</source>
        <translation>%1: flattert nicht mehr, jetzt aktiv</translation>
    </message>
    <message>
        <source>%1: stopped flapping, now silent</source>
        <translation>%1: flattert nicht mehr, jetzt verstummt</translation>
    </message>
    <message>
        <source>Various registers</source>
        <translation>Verschiedene Register</translation>
    </message>
    <message>
        <source>%1: %2 of %3 silent</source>
        <translation>%1: %2 von %3 verstummt</translation>
    </message>
    <message>
        <source>%1: %2 back</source>
        <translation>%1: %2 zurück</translation>
    </message>
    <message>
        <source>%1: %2 of %3 flapping</source>
        <translation>%1: %2 von %3 flattern</translation>
    </message>
    <message>
        <source>%1: %2 stopped flapping, now alive</source>
        <translation>%1: %2 flattern nicht mehr, jetzt aktiv</translation>
    </message>
    <message>
        <source>%1: %2 stopped flapping, now silent</source>
        <translation>%1: %2 flattern nicht mehr, jetzt verstummt</translation>
    </message>
    <message>
        <source>%1; %2 still silent: %3</source>
        <translation>%1; %2 weiterhin verstummt: %3</translation>
    </message>
    <message>
        <source>%1; each %2</source>
        <translation>%1; jedes %2</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>refreshes every %1; its TTL is %2</source>
        <translation>erneuert sich alle %1; seine TTL ist %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too long; the longest duration is 2562047h</source>
        <translation>„%1“ ist zu lang; die längste Dauer ist 2562047h</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean minutes or months; write minutes like 5m and days like 30d</source>
        <translation>„%1“ kann Minuten oder Monate bedeuten; schreiben Sie Minuten wie 5m und Tage wie 30d</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration; write it like 500ms, 1.5s, 10m or 1h30m</source>
        <translation>„%1“ ist keine Dauer; schreiben Sie etwa 500ms, 1.5s, 10m oder 1h30m</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative; write a TTL like 10s</source>
        <translation>„%1“ ist negativ; schreiben Sie eine TTL wie 10s</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be more than zero; write it like 10m</source>
        <translation>„%1“ muss größer als null sein; schreiben Sie etwa 10m</translation>
    </message>
    <message>
        <source>the nesting is deeper than %1</source>
        <translation>die Verschachtelung ist tiefer als %1</translation>
    </message>
    <message>
        <source>this is not a JSON value in UTF-8</source>
        <translation>das ist kein JSON-Wert in UTF-8</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>ganze Zahl erwartet</translation>
    </message>
    <message>
        <source>there is more after the end of the value</source>
        <translation>nach dem Ende des Werts folgt noch etwas</translation>
    </message>
    <message>
        <source>expected a key in double quotes</source>
        <translation>Schlüssel in doppelten Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>expected a colon</source>
        <translation>Doppelpunkt erwartet</translation>
    </message>
    <message>
        <source>expected a comma or %1</source>
        <translation>Komma oder %1 erwartet</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>eine Zeichenkette</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>ein Array</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>expected %1, not %2</source>
        <translation>%1 erwartet, nicht %2</translation>
    </message>
    <message>
        <source>invalid JSON: the text ends too early</source>
        <translation>ungültiges JSON: der Text endet zu früh</translation>
    </message>
    <message>
        <source>invalid JSON at byte %1, near &apos;%2&apos;: %3</source>
        <translation>ungültiges JSON bei Byte %1, nahe &apos;%2&apos;: %3</translation>
    </message>
    <message>
        <source>say which registers, like %1 or %2; an empty prefix means all</source>
        <translation>geben Sie die Register an, etwa %1 oder %2; ein leeres Präfix steht für alle</translation>
    </message>
    <message>
        <source>&quot;value&quot; is required</source>
        <translation>&quot;value&quot; ist erforderlich</translation>
    </message>
    <message>
        <source>say for how long, like %1</source>
        <translation>geben Sie die Dauer an, etwa %1</translation>
    </message>
    <message>
        <source>the value and metadata are larger than %1 bytes</source>
        <translation>Wert und Metadaten sind größer als %1 Byte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>„%1“ ist keines von: %2</translation>
    </message>
    <message>
        <source>expected milliseconds, not %1</source>
        <translation>Millisekunden erwartet, nicht %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number above zero</source>
        <translation>„%1“ ist keine ganze Zahl über null</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time stamp</source>
        <translation>„%1“ ist kein Zeitstempel</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 has the wrong quotes; write &quot;%2&quot;</source>
        <translation>%1 hat die falschen Anführungszeichen; schreiben Sie &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1; write JSON like %2, with straight double quotes</source>
        <translation>%1; schreiben Sie JSON wie %2, mit geraden doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 is not a JSON number; write a number like %2, or text like &quot;%1&quot;</source>
        <translation>%1 ist keine JSON-Zahl; schreiben Sie eine Zahl wie %2 oder Text wie &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the value is empty; write null for no value, or &quot;&quot; for empty text</source>
        <translation>der Wert ist leer; schreiben Sie null für keinen Wert oder &quot;&quot; für leeren Text</translation>
    </message>
    <message>
        <source>the body has no &quot;registers&quot;; write it like %1</source>
        <translation>im Inhalt fehlt &quot;registers&quot;; schreiben Sie etwa %1</translation>
    </message>
    <message>
        <source>register &quot;%1&quot;: %2</source>
        <translation>Register „%1“: %2</translation>
    </message>
    <message>
        <source>register &quot;%1&quot;, field &quot;%2&quot;: %3</source>
        <translation>Register „%1“, Feld „%2“: %3</translation>
    </message>
    <message>
        <source>the field &quot;value&quot; is missing</source>
        <translation>das Feld &quot;value&quot; fehlt</translation>
    </message>
    <message>
        <source>a name is required, as in /provider?name=temperature</source>
        <translation>ein Name ist erforderlich, wie in /provider?name=temperature</translation>
    </message>
    <message>
        <source>cannot create the folder %1; name another place with --store</source>
        <translation>der Ordner %1 lässt sich nicht anlegen; nennen Sie mit --store einen anderen Ort</translation>
    </message>
    <message>
        <source>--store takes &quot;memory&quot;, a file, redis://HOST:PORT/DB or redis+sentinel://HOST:PORT/NAME; write ./ before a file name with a colon</source>
        <translation>--store erwartet „memory“, eine Datei, redis://HOST:PORT/DB oder redis+sentinel://HOST:PORT/NAME; schreiben Sie ./ vor einen Dateinamen mit Doppelpunkt</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>es ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>it is not a regwatch store, or its start is damaged</source>
        <translation>es ist kein regwatch-Speicher, oder sein Anfang ist beschädigt</translation>
    </message>
    <message>
        <source>it has format %1 and this regwatch reads format %2; use a newer regwatch</source>
        <translation>er hat das Format %1, dieses regwatch liest aber Format %2; verwenden Sie ein neueres regwatch</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed (on Debian: libqt6sql6-sqlite)</source>
        <translation>der SQLite-Treiber von Qt ist nicht installiert (unter Debian: libqt6sql6-sqlite)</translation>
    </message>
    <message>
        <source>cannot open the store %1: %2</source>
        <translation>der Speicher %1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>the last changes are lost: %1</source>
        <translation>die letzten Änderungen sind verloren: %1</translation>
    </message>
    <message>
        <source>the server is starting or stopping</source>
        <translation>der Server startet oder stoppt gerade</translation>
    </message>
    <message>
        <source>cannot read the saved events: %1</source>
        <translation>die gespeicherten Ereignisse lassen sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>the disk does not keep up: the changes of the last %1 are not saved</source>
        <translation>der Datenträger kommt nicht nach: die Änderungen der letzten %1 sind nicht gespeichert</translation>
    </message>
    <message>
        <source>cannot save to %1: %2</source>
        <translation>Speichern in %1 nicht möglich: %2</translation>
    </message>
    <message>
        <source>the server was started without --webhook</source>
        <translation>der Server wurde ohne --webhook gestartet</translation>
    </message>
    <message>
        <source>Delayed, from %1:</source>
        <translation>Verspätet, von %1:</translation>
    </message>
    <message>
        <source>Lines left out: %1</source>
        <translation>Ausgelassene Zeilen: %1</translation>
    </message>
    <message>
        <source>the receiver refused the connection</source>
        <translation>der Empfänger hat die Verbindung abgelehnt</translation>
    </message>
    <message>
        <source>the receiver closed the connection without a reply</source>
        <translation>der Empfänger hat die Verbindung ohne Antwort geschlossen</translation>
    </message>
    <message>
        <source>the receiver&apos;s host name was not found</source>
        <translation>der Hostname des Empfängers wurde nicht gefunden</translation>
    </message>
    <message>
        <source>the TLS handshake failed</source>
        <translation>der TLS-Handshake ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>the receiver cannot be reached (%1)</source>
        <translation>der Empfänger ist nicht erreichbar (%1)</translation>
    </message>
    <message>
        <source>the receiver answered with a redirect (HTTP %1); give the URL that it leads to</source>
        <translation>der Empfänger hat mit einer Umleitung geantwortet (HTTP %1); geben Sie die URL an, zu der sie führt</translation>
    </message>
    <message>
        <source>the receiver answered HTTP %1</source>
        <translation>der Empfänger hat mit HTTP %1 geantwortet</translation>
    </message>
    <message>
        <source>the receiver did not answer within %1</source>
        <translation>der Empfänger hat nicht innerhalb von %1 geantwortet</translation>
    </message>
    <message>
        <source>--store: %1</source>
        <translation>--store: %1</translation>
    </message>
    <message>
        <source>the Redis address needs HOST or HOST:PORT, with a port from 1 to 65535</source>
        <translation>die Redis-Adresse braucht HOST oder HOST:PORT, mit einem Port von 1 bis 65535</translation>
    </message>
    <message>
        <source>the Redis address has a user but no password; write USER:PASSWORD@ or :PASSWORD@, or set REGWATCH_REDIS_PASSWORD</source>
        <translation>die Redis-Adresse hat einen Benutzer, aber kein Passwort; schreiben Sie BENUTZER:PASSWORT@ oder :PASSWORT@, oder setzen Sie REGWATCH_REDIS_PASSWORD</translation>
    </message>
    <message>
        <source>name the primary that the Sentinels watch: redis+sentinel://HOST:PORT/NAME</source>
        <translation>nennen Sie den Primärserver, den die Sentinels überwachen: redis+sentinel://HOST:PORT/NAME</translation>
    </message>
    <message>
        <source>the Redis database must be a number, as in redis://HOST:PORT/0</source>
        <translation>die Redis-Datenbank muss eine Zahl sein, wie in redis://HOST:PORT/0</translation>
    </message>
    <message>
        <source>TLS to Redis is not supported; use redis:// through a local TLS tunnel</source>
        <translation>TLS zu Redis wird nicht unterstützt; verwenden Sie redis:// über einen lokalen TLS-Tunnel</translation>
    </message>
    <message>
        <source>redis:// takes one host; for fail-over use redis+sentinel://</source>
        <translation>redis:// nimmt nur einen Host; verwenden Sie für Failover redis+sentinel://</translation>
    </message>
    <message>
        <source>its reply has an unexpected form</source>
        <translation>seine Antwort hat eine unerwartete Form</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>es kommt keine Antwort</translation>
    </message>
    <message>
        <source>its log lacks entries that this server needs</source>
        <translation>in seinem Protokoll fehlen Einträge, die dieser Server braucht</translation>
    </message>
    <message>
        <source>Redis has reached its maxmemory</source>
        <translation>Redis hat sein maxmemory erreicht</translation>
    </message>
    <message>
        <source>regwatch needs Redis 6.2 or later, or Valkey</source>
        <translation>regwatch braucht Redis 6.2 oder neuer, oder Valkey</translation>
    </message>
    <message>
        <source>its maxmemory-policy, %1, could evict the registry; set it to noeviction</source>
        <translation>seine maxmemory-policy, %1, könnte die Registry verdrängen; setzen Sie sie auf noeviction</translation>
    </message>
    <message>
        <source>Redis at %1: %2</source>
        <translation>Redis unter %1: %2</translation>
    </message>
    <message>
        <source>Redis is failing over to %1</source>
        <translation>Redis wechselt gerade zu %1</translation>
    </message>
    <message>
        <source>it knows no primary called &quot;%1&quot;</source>
        <translation>er kennt keinen Primärserver namens „%1“</translation>
    </message>
    <message>
        <source>Sentinel at %1: %2</source>
        <translation>Sentinel unter %1: %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 silent, %4 of them new</source>
        <translation>%1: %2 von %3 verstummt, davon %4 neu</translation>
    </message>
    <message>
        <source>the request line or a header contains a control character</source>
        <translation>die Anfragezeile oder ein Header enthält ein Steuerzeichen</translation>
    </message>
    <message>
        <source>write a percent sign in a Redis address as %25</source>
        <translation>schreiben Sie ein Prozentzeichen in einer Redis-Adresse als %25</translation>
    </message>
    <message>
        <source>the query has a malformed escape, &quot;%1&quot;; write a percent sign as %2</source>
        <translation>die Abfrage enthält die fehlerhafte Escape-Sequenz „%1“; ein Prozentzeichen wird als %2 geschrieben</translation>
    </message>
    <message>
        <source>the server has no memory for this page of events; try again later</source>
        <translation>der Server hat keinen Speicher für diese Seite von Ereignissen; versuchen Sie es später erneut</translation>
    </message>
    <message>
        <source>there is not enough memory to save the changes</source>
        <translation>der Arbeitsspeicher reicht nicht, um die Änderungen zu speichern</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no unit; write it like %2s or %2ms</source>
        <translation>„%1“ hat keine Einheit; schreiben Sie etwa %2s oder %2ms</translation>
    </message>
    <message>
        <source>there is no such field; choose from %1</source>
        <translation>dieses Feld gibt es nicht; wählen Sie aus %1</translation>
    </message>
    <message>
        <source>it is in use by another program, probably another regwatch; watch that one with --connect, or give this one another --store</source>
        <translation>ein anderes Programm verwendet die Datei, vermutlich ein weiteres regwatch; sehen Sie jenem mit --connect zu, oder geben Sie diesem ein anderes --store</translation>
    </message>
    <message>
        <source>%1 needs a token; regwatch takes one from $REGWATCH_TOKEN</source>
        <translation>%1 verlangt ein Token; regwatch liest es aus $REGWATCH_TOKEN</translation>
    </message>
    <message>
        <source>the port is in use; choose another with --listen, or watch a running regwatch with --connect</source>
        <translation>der Port ist belegt; wählen Sie mit --listen einen anderen, oder beobachten Sie ein laufendes regwatch mit --connect</translation>
    </message>
    <message>
        <source>there is nothing at %1; /openapi.json lists the routes</source>
        <translation>unter %1 gibt es nichts; /openapi.json listet die Routen auf</translation>
    </message>
    <message>
        <source>“%1” needs a plain number after it, such as 30 or 0.5.</source>
        <translation>Nach „%1“ muss eine einfache Zahl stehen, etwa 30 oder 0.5.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>what happened, names</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>what happened, its explanation</comment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>metadata must be an object, like %1</source>
        <translation>Metadaten müssen ein Objekt sein, etwa %1</translation>
    </message>
    <message>
        <source>%1 cannot be a TTL</source>
        <translation>%1 kann keine TTL sein</translation>
    </message>
    <message>
        <source>it is longer than %1 bytes</source>
        <translation>länger als %1 Bytes</translation>
    </message>
    <message>
        <source>say which incidents by their ids, like %1</source>
        <translation>geben Sie die Störungen mit ihren Nummern an, etwa %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of an incident</source>
        <translation>„%1“ ist keine Nummer einer Störung</translation>
    </message>
    <message>
        <source>&quot;from&quot; is later than &quot;to&quot;</source>
        <translation>„from“ liegt nach „to“</translation>
    </message>
    <message>
        <source>a newer regwatch has written to the store; upgrade this one</source>
        <translation>ein neueres regwatch hat in den Speicher geschrieben; aktualisieren Sie dieses</translation>
    </message>
    <message>
        <source>%1: no longer watched</source>
        <translation>%1: nicht mehr überwacht</translation>
    </message>
    <message>
        <source>%1: %2 no longer watched</source>
        <translation>%1: %2 nicht mehr überwacht</translation>
    </message>
    <message>
        <source>%1: acknowledged</source>
        <translation>%1: bestätigt</translation>
    </message>
    <message>
        <source>regwatch was not running for %1</source>
        <translation>regwatch lief %1 lang nicht</translation>
    </message>
    <message>
        <source>regwatch was stalled or suspended for %1</source>
        <translation>regwatch war %1 lang blockiert oder im Ruhezustand</translation>
    </message>
    <message>
        <source>regwatch&apos;s store took no writes for %1</source>
        <translation>Der Speicher von regwatch nahm %1 lang keine Schreibzugriffe an</translation>
    </message>
    <message>
        <source>regwatch&apos;s store has taken no writes for %1</source>
        <translation>Der Speicher von regwatch nimmt seit %1 keine Schreibzugriffe an</translation>
    </message>
    <message>
        <source>regwatch could not save for %1, and now can again</source>
        <translation>regwatch konnte %1 lang nicht speichern und kann es jetzt wieder</translation>
    </message>
    <message>
        <source>regwatch cannot save its data</source>
        <translation>regwatch kann seine Daten nicht speichern</translation>
    </message>
    <message>
        <source>regwatch has room for writes again</source>
        <translation>regwatch hat wieder Platz zum Schreiben</translation>
    </message>
    <message>
        <source>regwatch refuses writes: it has reached --max-memory</source>
        <translation>regwatch lehnt Schreibzugriffe ab: --max-memory ist erreicht</translation>
    </message>
    <message>
        <source>%1. Registers that expired meanwhile: %2. They get time to return before they are reported.</source>
        <translation>%1. Währenddessen abgelaufene Register: %2. Sie erhalten Zeit zurückzukehren, bevor sie gemeldet werden.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <comment>acknowledged, who</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <comment>what happened, the outage&apos;s length</comment>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>%1; regwatch itself could not listen for part of that time</source>
        <translation>%1; regwatch selbst konnte zeitweise nichts empfangen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time; write it like 2027-01-31, 2027-01-31 14:30, 2027-01-31T14:30:00Z or, for a week ago, 7d</source>
        <translation>„%1“ ist keine Zeitangabe; schreiben Sie sie wie 2027-01-31, 2027-01-31 14:30, 2027-01-31T14:30:00Z oder, für vor einer Woche, 7d</translation>
    </message>
    <message>
        <source>%1: names that were written only once keep expiring, %2 so far</source>
        <translation>%1: Nur einmal geschriebene Namen laufen fortwährend ab, bisher %2</translation>
    </message>
    <message>
        <source>another backup is under way; try again when it is done</source>
        <translation>eine andere Sicherung läuft; versuchen Sie es danach erneut</translation>
    </message>
    <message>
        <source>the registry was loaded anew meanwhile; try again</source>
        <translation>die Registry wurde inzwischen neu geladen; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>cannot make the backup: %1</source>
        <translation>die Sicherung kann nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>the only Redis option is ?prefix=NAME, of letters, digits and _ . : - { }</source>
        <translation>die einzige Redis-Option ist ?prefix=NAME, aus Buchstaben, Ziffern und _ . : - { }</translation>
    </message>
    <message>
        <source>it takes no writes, since it has fewer replicas than min-replicas-to-write (NOREPLICAS)</source>
        <translation>es nimmt keine Schreibzugriffe an, da es weniger Replikate als min-replicas-to-write hat (NOREPLICAS)</translation>
    </message>
    <message>
        <source>it takes no writes, since it cannot save to its disk (MISCONF); see its log</source>
        <translation>es nimmt keine Schreibzugriffe an, da es nicht auf seinen Datenträger speichern kann (MISCONF); siehe sein Protokoll</translation>
    </message>
    <message>
        <source>it is a cluster; with one shard, add ?prefix={regwatch} to the address</source>
        <translation>es ist ein Cluster; hat er nur einen Shard, hängen Sie ?prefix={regwatch} an die Adresse an</translation>
    </message>
    <message>
        <source>the disk does not keep up</source>
        <translation>der Datenträger kommt nicht nach</translation>
    </message>
    <message>
        <source>it has taken effect, but a restart would undo it: %1</source>
        <translation>die Aktion ist wirksam, ginge aber bei einem Neustart verloren: %1</translation>
    </message>
    <message>
        <source>%1; check Content-Length, which counts bytes and not characters</source>
        <translation>%1; prüfen Sie Content-Length, das Bytes zählt und nicht Zeichen</translation>
    </message>
    <message>
        <source>this is not an HTTP request; if it follows one, check that one&apos;s Content-Length</source>
        <translation>dies ist keine HTTP-Anfrage; folgt es auf eine, prüfen Sie deren Content-Length</translation>
    </message>
    <message>
        <source>this is about the whole server, and needs a token without a prefix</source>
        <translation>dies betrifft den ganzen Server und braucht ein Token ohne Präfix</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside &quot;%2&quot;, to which the token is confined</source>
        <translation>„%1“ liegt außerhalb von „%2“, worauf das Token beschränkt ist</translation>
    </message>
    <message>
        <source>a name is outside the token&apos;s prefix</source>
        <translation>ein Name liegt außerhalb des Präfixes des Tokens</translation>
    </message>
    <message>
        <source>only name=WHO and prefix=BRANCH can follow the token; a token cannot contain spaces, and a name or prefix with spaces needs straight quotes</source>
        <translation>auf das Token können nur name=WER und prefix=ZWEIG folgen; ein Token darf keine Leerzeichen enthalten, und ein Name oder Präfix mit Leerzeichen braucht gerade Anführungszeichen</translation>
    </message>
    <message>
        <source>%1= is given twice</source>
        <translation>%1= ist zweimal angegeben</translation>
    </message>
    <message>
        <source>%1= is empty, too long or has a control character</source>
        <translation>%1= ist leer, zu lang oder enthält ein Steuerzeichen</translation>
    </message>
    <message>
        <source>%1= is not UTF-8; save the file in that encoding</source>
        <translation>%1= ist kein UTF-8; speichern Sie die Datei in dieser Kodierung</translation>
    </message>
    <message>
        <source>prefix= takes one branch without wildcards, like prefix=site3</source>
        <translation>prefix= nimmt einen Zweig ohne Platzhalter, etwa prefix=site3</translation>
    </message>
    <message>
        <source>the token is missing (one cannot start with #, name= or prefix=)</source>
        <translation>das Token fehlt (es darf nicht mit #, name= oder prefix= beginnen)</translation>
    </message>
    <message>
        <source>an earlier line gives this token another role, name or prefix</source>
        <translation>eine frühere Zeile gibt diesem Token eine andere Rolle, einen anderen Namen oder ein anderes Präfix</translation>
    </message>
    <message>
        <source>JSON has no NaN or infinity; send null instead</source>
        <translation>JSON kennt weder NaN noch Unendlich; senden Sie stattdessen null</translation>
    </message>
    <message>
        <source>invalid JSON: %1</source>
        <translation>ungültiges JSON: %1</translation>
    </message>
    <message>
        <source>the batch was interrupted, and nothing of it is kept; try again</source>
        <translation>der Stapel wurde unterbrochen, und nichts davon bleibt erhalten; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>Content-Encoding &quot;%1&quot; is not gzip or deflate</source>
        <translation>Content-Encoding „%1“ ist weder gzip noch deflate</translation>
    </message>
    <message>
        <source>the compressed body ends too early</source>
        <translation>der komprimierte Rumpf endet zu früh</translation>
    </message>
    <message>
        <source>the body is not valid gzip or deflate data</source>
        <translation>der Rumpf ist kein gültiges gzip oder deflate</translation>
    </message>
    <message>
        <source>a name is empty, too long or has a control character</source>
        <translation>ein Name ist leer, zu lang oder enthält ein Steuerzeichen</translation>
    </message>
    <message>
        <source>its value and metadata are larger than 1 MiB</source>
        <translation>Wert und Metadaten sind größer als 1 MiB</translation>
    </message>
    <message>
        <source>%1 from %2: %3</source>
        <comment>HTTP status, sender, cause</comment>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>the system has no more memory for the server</source>
        <translation>das System hat keinen Speicher mehr für den Server</translation>
    </message>
    <message>
        <source>regwatch refuses writes</source>
        <translation>regwatch lehnt Schreibzugriffe ab</translation>
    </message>
    <message>
        <source>%1; writes were refused (%2)</source>
        <translation>%1; Schreibzugriffe wurden abgelehnt (%2)</translation>
    </message>
    <message>
        <source>its log %1 is damaged; to start without the changes from there on, truncate that file to %2 bytes</source>
        <translation>sein Protokoll %1 ist beschädigt; um ohne die Änderungen ab dieser Stelle zu starten, kürzen Sie diese Datei auf %2 Bytes</translation>
    </message>
    <message>
        <source>GET /provider takes change requests and writes nothing. Send PUT or POST /provider with %1; a device that can only send a GET needs /ping/NAME?value=1</source>
        <translation>GET /provider holt Änderungswünsche ab und schreibt nichts. Senden Sie PUT oder POST /provider mit %1; ein Gerät, das nur GET senden kann, braucht /ping/NAME?value=1</translation>
    </message>
    <message>
        <source>somebody else has changed the configuration meanwhile</source>
        <translation>jemand anderes hat die Konfiguration inzwischen geändert</translation>
    </message>
    <message>
        <source>regwatch could not deliver alerts to channel %1 for %2</source>
        <translation>regwatch konnte %2 lang keine Alarme an den Kanal %1 zustellen</translation>
    </message>
    <message>
        <source>regwatch cannot deliver alerts to channel %1</source>
        <translation>regwatch kann keine Alarme an den Kanal %1 zustellen</translation>
    </message>
    <message>
        <source>regwatch could not record history for %1</source>
        <translation>regwatch konnte %1 lang keinen Verlauf aufzeichnen</translation>
    </message>
    <message>
        <source>regwatch cannot record history</source>
        <translation>regwatch kann keinen Verlauf aufzeichnen</translation>
    </message>
    <message>
        <source>regwatch recorded only some changes in its history for %1</source>
        <translation>regwatch hat %1 lang nur einen Teil der Änderungen im Verlauf aufgezeichnet</translation>
    </message>
    <message>
        <source>regwatch records only some changes in its history</source>
        <translation>regwatch zeichnet nur einen Teil der Änderungen im Verlauf auf</translation>
    </message>
    <message>
        <source>regwatch could not hear %1 for %2</source>
        <translation>regwatch konnte %1 %2 lang nicht hören</translation>
    </message>
    <message>
        <source>regwatch cannot hear %1, so its devices are not judged</source>
        <translation>regwatch hört %1 nicht; dessen Geräte werden daher nicht beurteilt</translation>
    </message>
    <message>
        <source>regwatch left MQTT messages out for %1</source>
        <translation>regwatch hat %1 lang MQTT-Nachrichten ausgelassen</translation>
    </message>
    <message>
        <source>regwatch leaves MQTT messages out</source>
        <translation>regwatch lässt MQTT-Nachrichten aus</translation>
    </message>
    <message>
        <source>the configuration has changed since this was shown (it is at version %1, not %2); start again from `config show`</source>
        <translation>die Konfiguration wurde seit dieser Ausgabe geändert (sie hat Version %1, nicht %2); beginnen Sie neu mit `config show`</translation>
    </message>
    <message>
        <source>the file is empty; to remove everything, leave the version line in it</source>
        <translation>die Datei ist leer; um alles zu entfernen, lassen Sie die Zeile mit der Version darin</translation>
    </message>
    <message>
        <source>the channel&apos;s secrets were not in the backup; type them again</source>
        <translation>die Geheimnisse des Kanals waren nicht in der Sicherung; geben Sie sie neu ein</translation>
    </message>
    <message>
        <source>no channel is configured</source>
        <translation>es ist kein Kanal eingerichtet</translation>
    </message>
    <message>
        <source>there is no such channel</source>
        <translation>diesen Kanal gibt es nicht</translation>
    </message>
    <message>
        <source>is longer than %1 bytes</source>
        <translation>ist länger als %1 Bytes</translation>
    </message>
    <message>
        <source>must start with %1s:// or %1://</source>
        <translation>muss mit %1s:// oder %1:// beginnen</translation>
    </message>
    <message>
        <source>contains a space or an invisible character</source>
        <translation>enthält ein Leerzeichen oder ein unsichtbares Zeichen</translation>
    </message>
    <message>
        <source>contains a &quot;#&quot;; write it as %23</source>
        <translation>enthält ein „#“; schreiben Sie es als %23</translation>
    </message>
    <message>
        <source>has no valid host and port</source>
        <translation>hat keinen gültigen Host und Port</translation>
    </message>
    <message>
        <source>has an empty entry</source>
        <translation>hat einen leeren Eintrag</translation>
    </message>
    <message>
        <source>contains a line end or another control character</source>
        <translation>enthält einen Zeilenumbruch oder ein anderes Steuerzeichen</translation>
    </message>
    <message>
        <source>must not start with &quot;-&quot;</source>
        <translation>darf nicht mit „-“ beginnen</translation>
    </message>
    <message>
        <source>must end in a topic, as in https://ntfy.sh/TOPIC</source>
        <translation>muss mit einem Topic enden, wie in https://ntfy.sh/TOPIC</translation>
    </message>
    <message>
        <source>each entry must be one plain address, such as ops@example.org</source>
        <translation>jeder Eintrag muss eine einzelne Adresse sein, etwa ops@example.org</translation>
    </message>
    <message>
        <source>needs a user to go with it</source>
        <translation>braucht einen Benutzer dazu</translation>
    </message>
    <message>
        <source>must be ASCII without spaces, and without &quot;Bearer&quot; in front</source>
        <translation>muss ASCII ohne Leerzeichen und ohne „Bearer“ davor sein</translation>
    </message>
    <message>
        <source>contains a private key; give the certificate alone</source>
        <translation>enthält einen privaten Schlüssel; geben Sie nur das Zertifikat an</translation>
    </message>
    <message>
        <source>must be the certificate&apos;s own text, from &quot;%1&quot; on, and not a file&apos;s name</source>
        <translation>muss der Text des Zertifikats ab „%1“ sein, kein Dateiname</translation>
    </message>
    <message>
        <source>&quot;+&quot; must be a whole level of a topic, and &quot;#&quot; the whole last one</source>
        <translation>„+“ muss eine ganze Ebene eines Topics sein und „#“ die ganze letzte</translation>
    </message>
    <message>
        <source>the configuration is larger than %1 KiB</source>
        <translation>die Konfiguration ist größer als %1 KiB</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>the configuration has a mistake</source>
        <translation>die Konfiguration enthält einen Fehler</translation>
    </message>
    <message>
        <source>give either a token or a user and password</source>
        <translation>geben Sie entweder ein Token oder Benutzer und Passwort an</translation>
    </message>
    <message>
        <source>must be more than zero</source>
        <translation>muss größer als null sein</translation>
    </message>
    <message>
        <source>must not be negative</source>
        <translation>darf nicht negativ sein</translation>
    </message>
    <message>
        <source>is required</source>
        <translation>muss angegeben werden</translation>
    </message>
    <message>
        <source>is not used by this type of channel</source>
        <translation>wird von dieser Art Kanal nicht verwendet</translation>
    </message>
    <message>
        <source>has more than %1 entries</source>
        <translation>hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>mixes a hidden secret with other text; leave it as it was shown, or type all of it again</source>
        <translation>mischt ein verborgenes Geheimnis mit anderem Text; lassen Sie es wie angezeigt oder geben Sie alles neu ein</translation>
    </message>
    <message>
        <source>stands for a secret that this server does not have; type it again</source>
        <translation>steht für ein Geheimnis, das dieser Server nicht hat; geben Sie es neu ein</translation>
    </message>
    <message>
        <source>the URL has another scheme, host or port now, so type this secret again</source>
        <translation>Schema, Host oder Port der URL sind jetzt anders; geben Sie dieses Geheimnis neu ein</translation>
    </message>
    <message>
        <source>put the value in straight quotes, as in &quot;10m&quot;</source>
        <translation>setzen Sie den Wert in gerade Anführungszeichen, wie in &quot;10m&quot;</translation>
    </message>
    <message>
        <source>not valid TOML: %1</source>
        <translation>kein gültiges TOML: %1</translation>
    </message>
    <message>
        <source>has too many dots</source>
        <translation>hat zu viele Punkte</translation>
    </message>
    <message>
        <source>is not one of: %1</source>
        <translation>ist keines von: %1</translation>
    </message>
    <message>
        <source>must be the number that `config show` printed</source>
        <translation>muss die Zahl sein, die `config show` ausgegeben hat</translation>
    </message>
    <message>
        <source>must be written as %1</source>
        <translation>muss als %1 geschrieben werden</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>ist doppelt angegeben</translation>
    </message>
    <message>
        <source>must be a text in quotes, or a list of such</source>
        <translation>muss ein Text in Anführungszeichen oder eine Liste davon sein</translation>
    </message>
    <message>
        <source>must be one text in quotes</source>
        <translation>muss ein einzelner Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>Leave the version as it is: it keeps you from overwriting another&apos;s change.</source>
        <translation>Lassen Sie die Version stehen: Sie verhindert, dass Sie fremde Änderungen überschreiben.</translation>
    </message>
    <message>
        <source>backups leave secrets out: type this one again</source>
        <translation>Sicherungen enthalten keine Geheimnisse: bitte neu eingeben</translation>
    </message>
    <message>
        <source>there can be at most %1</source>
        <translation>es kann höchstens %1 geben</translation>
    </message>
    <message>
        <source>is already taken</source>
        <translation>ist schon vergeben</translation>
    </message>
    <message>
        <source>give each name in full, like %1</source>
        <translation>geben Sie jeden Namen vollständig an, etwa %1</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>rule &quot;%1&quot;</source>
        <translation>Regel „%1“</translation>
    </message>
    <message>
        <source>%1: breaks %2</source>
        <comment>a register, a rule</comment>
        <translation>%1: verletzt %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 break %4</source>
        <translation>%1: %2 von %3 verletzen %4</translation>
    </message>
    <message>
        <source>%1: no longer breaks %2</source>
        <translation>%1: verletzt %2 nicht mehr</translation>
    </message>
    <message>
        <source>%1: %2 no longer break %3</source>
        <translation>%1: %2 verletzen %3 nicht mehr</translation>
    </message>
    <message>
        <source>%1: failed</source>
        <translation>%1: fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1: %2 of %3 failed</source>
        <translation>%1: %2 von %3 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1: works again</source>
        <translation>%1: funktioniert wieder</translation>
    </message>
    <message>
        <source>%1: %2 work again</source>
        <translation>%1: %2 funktionieren wieder</translation>
    </message>
    <message>
        <source>%1: expected, but never heard</source>
        <translation>%1: erwartet, aber nie gehört</translation>
    </message>
    <message>
        <source>%1: %2 of %3 expected, but never heard</source>
        <translation>%1: %2 von %3 erwartet, aber nie gehört</translation>
    </message>
    <message>
        <source>%1: heard</source>
        <translation>%1: gehört</translation>
    </message>
    <message>
        <source>%1: %2 heard</source>
        <translation>%1: %2 gehört</translation>
    </message>
    <message>
        <source>Still open: %1</source>
        <translation>Noch offen: %1</translation>
    </message>
    <message>
        <source>Still open after %1: %2</source>
        <translation>Nach %1 noch offen: %2</translation>
    </message>
    <message>
        <source>%1 with value %2</source>
        <comment>what happened, a value</comment>
        <translation>%1 mit dem Wert %2</translation>
    </message>
    <message>
        <source>give one name on each line, in quotes if it has a comma or a semicolon</source>
        <translation>geben Sie einen Namen je Zeile an, in Anführungszeichen, wenn er ein Komma oder Semikolon enthält</translation>
    </message>
    <message>
        <source>the text is not UTF-8</source>
        <translation>der Text ist nicht in UTF-8</translation>
    </message>
    <message>
        <source>give each name in full; * is no wildcard here</source>
        <translation>geben Sie jeden Namen vollständig an; * ist hier kein Platzhalter</translation>
    </message>
    <message>
        <source>give a whole condition, such as %1</source>
        <translation>geben Sie eine vollständige Bedingung an, etwa %1</translation>
    </message>
    <message>
        <source>a browser&apos;s prefetch is no heartbeat</source>
        <translation>das Vorabladen eines Browsers ist kein Heartbeat</translation>
    </message>
    <message>
        <source>a web page may have made this browser send it; use curl, or add token= if the server has tokens</source>
        <translation>eine Webseite könnte diesen Browser dazu veranlasst haben; verwenden Sie curl, oder ergänzen Sie token=, falls der Server Tokens hat</translation>
    </message>
    <message>
        <source>ttl: write a length of time with its unit, such as 90s, 15m or 25h</source>
        <translation>ttl: Geben Sie eine Dauer mit Einheit an, etwa 90s, 15m oder 25h</translation>
    </message>
    <message>
        <source>only /fail or an exit code can follow the name; write a slash in a name as %1</source>
        <translation>auf den Namen kann nur /fail oder ein Exit-Code folgen; ein Schrägstrich im Namen wird %1 geschrieben</translation>
    </message>
    <message>
        <source>parameters follow a question mark, as in /ping/NAME?ttl=1h&amp;value=1</source>
        <translation>Parameter folgen auf ein Fragezeichen, wie in /ping/NAME?ttl=1h&amp;value=1</translation>
    </message>
    <message>
        <source>Incident %1 has ended.</source>
        <translation>Störung %1 ist beendet.</translation>
    </message>
    <message>
        <source>Alertmanager took the alert RegwatchTest (HTTP %1). Its routes decide who is told.</source>
        <translation>Alertmanager hat den Alarm RegwatchTest angenommen (HTTP %1). Seine Routen bestimmen, wer benachrichtigt wird.</translation>
    </message>
    <message>
        <source>the receiver denied access (HTTP %1); check the token, password or URL</source>
        <translation>der Empfänger hat den Zugang verweigert (HTTP %1); prüfen Sie Token, Passwort oder URL</translation>
    </message>
    <message>
        <source>the receiver does not know the URL (HTTP %1)</source>
        <translation>der Empfänger kennt die URL nicht (HTTP %1)</translation>
    </message>
    <message>
        <source>the mail server cannot take the message now (SMTP %1)</source>
        <translation>der Mailserver kann die Nachricht zurzeit nicht annehmen (SMTP %1)</translation>
    </message>
    <message>
        <source>the mail server denied access (SMTP %1); check the user and password</source>
        <translation>der Mailserver hat den Zugang verweigert (SMTP %1); prüfen Sie Benutzer und Passwort</translation>
    </message>
    <message>
        <source>the mail server refused the message, its sender or its recipients (SMTP %1)</source>
        <translation>der Mailserver hat die Nachricht, ihren Absender oder ihre Empfänger abgelehnt (SMTP %1)</translation>
    </message>
    <message>
        <source>The mail server took the message (SMTP %1). Check that it arrives, and not as spam.</source>
        <translation>Der Mailserver hat die Nachricht angenommen (SMTP %1). Prüfen Sie, ob sie ankommt, und zwar nicht als Spam.</translation>
    </message>
    <message>
        <source>This is a test of the channel. Nothing is wrong.</source>
        <translation>Dies ist ein Test des Kanals. Alles ist in Ordnung.</translation>
    </message>
    <message>
        <source>%1 [incident %2]</source>
        <translation>%1 [Störung %2]</translation>
    </message>
    <message>
        <source>Test from regwatch</source>
        <translation>Test von regwatch</translation>
    </message>
    <message>
        <source>ntfy took the message (HTTP %1). Phones that subscribe to the topic should show it.</source>
        <translation>ntfy hat die Nachricht angenommen (HTTP %1). Telefone, die das Thema abonniert haben, sollten sie zeigen.</translation>
    </message>
    <message>
        <source>Teams answered HTTP %1, as it does even when its workflow then fails. Look for the message in Teams.</source>
        <translation>Teams hat mit HTTP %1 geantwortet, wie es das auch tut, wenn der Workflow danach scheitert. Suchen Sie die Nachricht in Teams.</translation>
    </message>
    <message>
        <source>the mail server refused some of the recipients (SMTP %1)</source>
        <translation>der Mailserver hat einige Empfänger abgelehnt (SMTP %1)</translation>
    </message>
    <message>
        <source>the receiver speaks another protocol; check the URL&apos;s scheme and port</source>
        <translation>der Empfänger spricht ein anderes Protokoll; prüfen Sie Schema und Port der URL</translation>
    </message>
    <message>
        <source>the receiver&apos;s certificate is not trusted, has expired or is for another host</source>
        <translation>das Zertifikat des Empfängers ist nicht vertrauenswürdig, abgelaufen oder gilt für einen anderen Host</translation>
    </message>
    <message>
        <source>the mail server offers no TLS, and the password is not sent without it</source>
        <translation>der Mailserver bietet kein TLS an, und ohne TLS wird das Passwort nicht gesendet</translation>
    </message>
    <message>
        <source>its secrets were not in the backup; enter them again</source>
        <translation>seine Geheimnisse waren nicht in der Sicherung; geben Sie sie erneut ein</translation>
    </message>
    <message>
        <source>its token or an address contains a control character</source>
        <translation>sein Token oder eine Adresse enthält ein Steuerzeichen</translation>
    </message>
    <message>
        <source>The receiver took the message (HTTP %1).</source>
        <translation>Der Empfänger hat die Nachricht angenommen (HTTP %1).</translation>
    </message>
    <message>
        <source>the server is stopping</source>
        <translation>der Server wird beendet</translation>
    </message>
    <message>
        <source>a token with a new prefix needs a restart of regwatch</source>
        <translation>ein Token mit neuem Präfix erfordert einen Neustart von regwatch</translation>
    </message>
    <message>
        <source>%1 needs a token</source>
        <translation>%1 verlangt ein Token</translation>
    </message>
    <message>
        <source>port %1 is in use by another program</source>
        <translation>Port %1 ist von einem anderen Programm belegt</translation>
    </message>
    <message>
        <source>&quot;before&quot; must be the id of an event</source>
        <translation>&quot;before&quot; muss die ID eines Ereignisses sein</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number</source>
        <translation>%1: „%2“ ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>the search was given up, since the client has left</source>
        <translation>die Suche wurde abgebrochen, da der Client gegangen ist</translation>
    </message>
    <message>
        <source>it is in use by another program, probably another regwatch</source>
        <translation>ein anderes Programm nutzt ihn, vermutlich ein anderes regwatch</translation>
    </message>
    <message>
        <source>The keychain did not give the token. Please type it.</source>
        <translation>Der Schlüsselbund hat das Token nicht herausgegeben. Bitte geben Sie es ein.</translation>
    </message>
    <message>
        <source>You are connected, but the token is not kept: this desktop has no keychain, or it is locked. regwatch will ask for the token again when it next starts.</source>
        <translation>Sie sind verbunden, aber das Token wird nicht aufbewahrt: Dieser Desktop hat keinen Schlüsselbund, oder er ist gesperrt. regwatch fragt beim nächsten Start wieder danach.</translation>
    </message>
    <message>
        <source>The token is no longer used, but it could not be removed from the keychain.</source>
        <translation>Das Token wird nicht mehr verwendet, ließ sich aber nicht aus dem Schlüsselbund entfernen.</translation>
    </message>
    <message>
        <source>This holds only until you quit, because %1 cannot be written.</source>
        <translation>Das gilt nur bis zum Beenden, weil sich %1 nicht schreiben lässt.</translation>
    </message>
    <message>
        <source>Cannot write the tokens file %1: %2</source>
        <translation>Die Token-Datei %1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>replace the no-break space with a plain one</source>
        <translation>ersetzen Sie das geschützte Leerzeichen durch ein gewöhnliches</translation>
    </message>
    <message>
        <source>the closing quote is missing</source>
        <translation>das schließende Anführungszeichen fehlt</translation>
    </message>
    <message>
        <source>no broker is configured</source>
        <translation>es ist kein Broker eingerichtet</translation>
    </message>
    <message>
        <source>a backup holds no passwords; enter the broker&apos;s again</source>
        <translation>eine Sicherung enthält keine Passwörter; geben Sie das des Brokers erneut ein</translation>
    </message>
    <message>
        <source>write the broker as HOST, mqtt://HOST:PORT or mqtts://USER@HOST:PORT</source>
        <translation>schreiben Sie den Broker als HOST, mqtt://HOST:PORT oder mqtts://USER@HOST:PORT</translation>
    </message>
    <message>
        <source>a password needs a user; write the broker as USER@HOST</source>
        <translation>ein Passwort braucht einen Benutzer; schreiben Sie den Broker als USER@HOST</translation>
    </message>
    <message>
        <source>a CA certificate is for TLS; write the broker as mqtts://HOST</source>
        <translation>ein CA-Zertifikat ist für TLS; schreiben Sie den Broker als mqtts://HOST</translation>
    </message>
    <message>
        <source>the broker wants a user and password</source>
        <translation>der Broker verlangt Benutzer und Passwort</translation>
    </message>
    <message>
        <source>the broker refuses the user or password</source>
        <translation>der Broker lehnt Benutzer oder Passwort ab</translation>
    </message>
    <message>
        <source>the broker refuses the subscription to &quot;%1&quot;</source>
        <translation>der Broker lehnt das Abonnement von „%1“ ab</translation>
    </message>
    <message>
        <source>cannot write a temporary file: %1</source>
        <translation>eine temporäre Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>TLS failed: %1</source>
        <translation>TLS ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>the broker&apos;s host name was not found</source>
        <translation>der Hostname des Brokers wurde nicht gefunden</translation>
    </message>
    <message>
        <source>the broker does not answer</source>
        <translation>der Broker antwortet nicht</translation>
    </message>
    <message>
        <source>the broker closed the connection</source>
        <translation>der Broker hat die Verbindung geschlossen</translation>
    </message>
    <message>
        <source>that port does not speak %1</source>
        <translation>dieser Port spricht kein %1</translation>
    </message>
    <message>
        <source>it follows at most %1 topics, and has no room for &quot;%2&quot; and others</source>
        <translation>es verfolgt höchstens %1 Topics und hat keinen Platz für „%2“ und weitere</translation>
    </message>
    <message>
        <source>Subscribed to %1. Topics heard in the first second: %2.</source>
        <translation>%1 ist abonniert. In der ersten Sekunde gehörte Topics: %2.</translation>
    </message>
    <message>
        <source>But for this run, --mqtt names the broker.</source>
        <translation>Für diesen Lauf bestimmt aber --mqtt den Broker.</translation>
    </message>
    <message>
        <source>its bridge is offline</source>
        <translation>seine Bridge ist offline</translation>
    </message>
    <message>
        <source>they come faster than it can take them</source>
        <translation>sie kommen schneller, als es sie annehmen kann</translation>
    </message>
    <message>
        <source>the names of the registers alone need more than --max-history</source>
        <translation>schon die Namen der Register brauchen mehr als --max-history</translation>
    </message>
    <message>
        <source>it is not open</source>
        <translation>er ist nicht geöffnet</translation>
    </message>
    <message>
        <source>cannot use the history %1: %2</source>
        <translation>der Verlauf %1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>the history was damaged, and starts anew; delete or move the old one, %1</source>
        <translation>der Verlauf war beschädigt und beginnt neu; löschen oder verschieben Sie den alten, %1</translation>
    </message>
    <message>
        <source>it is in use by another program; give this server another --history</source>
        <translation>ein anderes Programm verwendet ihn; geben Sie diesem Server ein anderes --history</translation>
    </message>
    <message>
        <source>it is not a history, or its start is damaged; move it away to start anew</source>
        <translation>die Datei ist kein Verlauf, oder ihr Anfang ist beschädigt; verschieben Sie sie, um neu zu beginnen</translation>
    </message>
    <message>
        <source>more registers change than it can record each second</source>
        <translation>es ändern sich mehr Register, als es jede Sekunde aufzeichnen kann</translation>
    </message>
    <message>
        <source>names that were written only once have used up their share</source>
        <translation>Namen, die nur einmal geschrieben wurden, haben ihren Anteil aufgebraucht</translation>
    </message>
    <message>
        <source>more registers come and go than it can record</source>
        <translation>es kommen und gehen mehr Register, als es aufzeichnen kann</translation>
    </message>
    <message>
        <source>this server keeps no history: it runs with --history off</source>
        <translation>dieser Server führt keinen Verlauf: er läuft mit --history off</translation>
    </message>
    <message>
        <source>the history is busy; try again later</source>
        <translation>der Verlauf ist ausgelastet; versuchen Sie es später erneut</translation>
    </message>
    <message>
        <source>must be one comparison; put quotes around a field or a text with special characters</source>
        <translation>muss ein einzelner Vergleich sein; ein Feld oder ein Text mit Sonderzeichen gehört in Anführungszeichen</translation>
    </message>
    <message>
        <source>&quot;unchanged&quot; stands alone: it tests the whole value, for as long as &quot;for&quot; says</source>
        <translation>&quot;unchanged&quot; steht allein: Es prüft den ganzen Wert, so lange wie &quot;for&quot; angibt</translation>
    </message>
    <message>
        <source>no broker is set; give --mqtt again, or remove the branch mqtt</source>
        <translation>es ist kein Broker eingerichtet; geben Sie --mqtt wieder an oder entfernen Sie den Zweig mqtt</translation>
    </message>
    <message>
        <source>this revision of MCP is not supported</source>
        <translation>diese Fassung von MCP wird nicht unterstützt</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 braucht %2</translation>
    </message>
    <message>
        <source>this is no JSON-RPC 2.0 request</source>
        <translation>das ist keine Anfrage nach JSON-RPC 2.0</translation>
    </message>
    <message>
        <source>there is no tool &quot;%1&quot;</source>
        <translation>es gibt kein Werkzeug „%1“</translation>
    </message>
    <message>
        <source>there is no method &quot;%1&quot;</source>
        <translation>es gibt keine Methode „%1“</translation>
    </message>
    <message>
        <source>the path holds a token; write it as in /ping/NAME?token=TOKEN</source>
        <translation>der Pfad enthält ein Token; schreiben Sie es wie in /ping/NAME?token=TOKEN</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a heading; delete it and any title above it</source>
        <translation>„%1“ sieht nach einer Überschrift aus; löschen Sie die Zeile und etwaige Titelzeilen darüber</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a heading; delete it or, if it is a name, move it down</source>
        <translation>„%1“ sieht nach einer Überschrift aus; löschen Sie die Zeile oder, wenn es ein Name ist, verschieben Sie sie nach unten</translation>
    </message>
    <message>
        <source>needs a url to go with it; it does not apply to --mqtt</source>
        <translation>braucht eine url dazu; für --mqtt gilt es nicht</translation>
    </message>
    <message>
        <source>Already over: %1</source>
        <translation>Schon vorbei: %1</translation>
    </message>
    <message>
        <source>Earlier alerts that could not be delivered: %1. See the incidents.</source>
        <translation>Frühere Alarme, die nicht zugestellt werden konnten: %1. Siehe die Störungen.</translation>
    </message>
    <message>
        <source>The list of incidents has more about regwatch itself</source>
        <translation>Mehr zu regwatch selbst steht in der Liste der Störungen</translation>
    </message>
    <message>
        <source>history: must be on or off</source>
        <translation>history: muss on oder off sein</translation>
    </message>
    <message>
        <source>cannot restore the history to %1: %2; to go without it, run: truncate -s %3 %4</source>
        <translation>der Verlauf lässt sich nicht nach %1 wiederherstellen: %2; um ohne ihn zu starten: truncate -s %3 %4</translation>
    </message>
    <message>
        <source>the end of the backup is missing</source>
        <translation>das Ende der Sicherung fehlt</translation>
    </message>
    <message>
        <source>%1; to go without the history, give --no-history or history=off</source>
        <translation>%1; um auf den Verlauf zu verzichten, geben Sie --no-history oder history=off an</translation>
    </message>
    <message>
        <source>it takes writes again, so this server connects anew</source>
        <translation>es nimmt wieder Schreibzugriffe an, daher verbindet sich dieser Server neu</translation>
    </message>
    <message>
        <source>it may have lost data, and waits for the server that has the most</source>
        <translation>es hat womöglich Daten verloren und wartet auf den Server, der die meisten hat</translation>
    </message>
</context>
<context>
    <name>regwatch::Options</name>
    <message>
        <source>cannot open a window; use --no-gui to run without one</source>
        <translation>es lässt sich kein Fenster öffnen; mit --no-gui läuft regwatch ohne</translation>
    </message>
    <message>
        <source>--connect shows a window, and there is no display</source>
        <translation>--connect zeigt ein Fenster, es gibt aber kein Display</translation>
    </message>
    <message>
        <source>--connect shows a window, and this regwatch was built without one</source>
        <translation>--connect zeigt ein Fenster, dieses regwatch wurde aber ohne gebaut</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a level; choose debug, info, warn or error</source>
        <translation>„%1“ ist keine Stufe; wählen Sie debug, info, warn oder error</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a usable size; write it like 512MiB or 2GiB</source>
        <translation>„%1“ ist keine brauchbare Größe; schreiben Sie etwa 512MiB oder 2GiB</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count above zero; write it like 50000</source>
        <translation>„%1“ ist keine Anzahl über null; schreiben Sie etwa 50000</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative; write it like 5m</source>
        <translation>„%1“ ist negativ; schreiben Sie etwa 5m</translation>
    </message>
    <message>
        <source>Run the server without a window.</source>
        <translation>Den Server ohne Fenster ausführen.</translation>
    </message>
    <message>
        <source>Simulate a fleet of devices, and save nothing.</source>
        <translation>Eine Geräteflotte simulieren und nichts speichern.</translation>
    </message>
    <message>
        <source>Show a running server instead of starting one. A token comes from $REGWATCH_TOKEN.</source>
        <translation>Einen laufenden Server zeigen, statt einen zu starten. Ein Token kommt aus $REGWATCH_TOKEN.</translation>
    </message>
    <message>
        <source>Start the window with its actions disabled.</source>
        <translation>Das Fenster mit gesperrten Aktionen starten.</translation>
    </message>
    <message>
        <source>Where to listen (default: port 8080 on loopback). &quot;:9000&quot; means all addresses; port 0 picks a free one.</source>
        <translation>Wo gelauscht wird (Vorgabe: Port 8080 auf Loopback). „:9000“ steht für alle Adressen; Port 0 wählt einen freien.</translation>
    </message>
    <message>
        <source>Require tokens. Each line is &quot;ROLE TOKEN&quot;; the roles are viewer, device and operator.</source>
        <translation>Token verlangen. Jede Zeile lautet „ROLLE TOKEN“; die Rollen sind viewer, device und operator.</translation>
    </message>
    <message>
        <source>Let anyone who can connect read and use the device routes.</source>
        <translation>Jeder, der sich verbinden kann, darf lesen und die Geräterouten nutzen.</translation>
    </message>
    <message>
        <source>Also answer to this host name, as behind a reverse proxy. May be repeated.</source>
        <translation>Auch unter diesem Hostnamen antworten, etwa hinter einem Reverse-Proxy. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>&quot;memory&quot;, an SQLite file or redis://HOST:PORT/DB (default: a file in your data folder).</source>
        <translation>„memory“, eine SQLite-Datei oder redis://HOST:PORT/DB (Vorgabe: eine Datei in Ihrem Datenordner).</translation>
    </message>
    <message>
        <source>How long an expired register is kept (default: 5m).</source>
        <translation>Wie lange ein abgelaufenes Register aufbewahrt wird (Vorgabe: 5m).</translation>
    </message>
    <message>
        <source>The limit on stored data (default: 2GiB).</source>
        <translation>Die Grenze für gespeicherte Daten (Vorgabe: 2GiB).</translation>
    </message>
    <message>
        <source>How many events are kept (default: 1000000).</source>
        <translation>Wie viele Ereignisse aufbewahrt werden (Vorgabe: 1000000).</translation>
    </message>
    <message>
        <source>How long events are kept (default: 7d).</source>
        <translation>Wie lange Ereignisse aufbewahrt werden (Vorgabe: 7d).</translation>
    </message>
    <message>
        <source>debug, info, warn or error (default: info).</source>
        <translation>debug, info, warn oder error (Vorgabe: info).</translation>
    </message>
    <message>
        <source>the value is empty</source>
        <translation>der Wert ist leer</translation>
    </message>
    <message>
        <source>A registry and dashboard for JSON values that expire unless refreshed.</source>
        <translation>Registry und Dashboard für JSON-Werte, die ablaufen, wenn sie nicht erneuert werden.</translation>
    </message>
    <message>
        <source>Commands for a running server, each with its own --help:</source>
        <translation>Befehle für einen laufenden Server, jeder mit eigenem --help:</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>%1 See regwatch --help.</source>
        <translation>%1 Siehe regwatch --help.</translation>
    </message>
    <message>
        <source>the command &quot;%1&quot; must come before any option</source>
        <translation>der Befehl „%1“ muss vor allen Optionen stehen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command; see regwatch --help</source>
        <translation>„%1“ ist kein Befehl; siehe regwatch --help</translation>
    </message>
    <message>
        <source>--%1 is for a server, and --connect starts none</source>
        <translation>--%1 gilt für einen Server, und --connect startet keinen</translation>
    </message>
    <message>
        <source>--read-only is for the window; to limit clients, give them viewer tokens</source>
        <translation>--read-only gilt für das Fenster; um Clients zu beschränken, geben Sie ihnen Viewer-Token</translation>
    </message>
    <message>
        <source>--demo would fill the store with made-up devices; leave out --store</source>
        <translation>--demo würde den Speicher mit erfundenen Geräten füllen; lassen Sie --store weg</translation>
    </message>
    <message>
        <source>Also show in a dialog why the program fails. For launchers.</source>
        <translation>Den Grund eines Fehlschlags auch in einem Dialog zeigen. Für Programmstarter.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not between 10ms and 1h</source>
        <translation>„%1“ liegt nicht zwischen 10ms und 1h</translation>
    </message>
    <message>
        <source>Post alerts there. May be repeated. Better set $REGWATCH_WEBHOOK, which other users cannot see.</source>
        <translation>Alarme dorthin senden. Mehrfach möglich. Besser $REGWATCH_WEBHOOK setzen, das andere Benutzer nicht sehen können.</translation>
    </message>
    <message>
        <source>How long a flapping register must stay alive to settle (default: 10m).</source>
        <translation>Wie lange ein flatterndes Register leben muss, um als stabil zu gelten (Standard: 10m).</translation>
    </message>
    <message>
        <source>How long a register must be silent to be an incident (default: 10s).</source>
        <translation>Wie lange ein Register verstummt sein muss, um eine Störung zu sein (Vorgabe: 10s).</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form</source>
        <translation>%1 enthält kein Zertifikat im PEM-Format</translation>
    </message>
    <message>
        <source>Watch this MQTT broker: HOST, or mqtts://USER@HOST:PORT. A password comes from $REGWATCH_MQTT_PASSWORD.</source>
        <translation>Diesen MQTT-Broker überwachen: HOST oder mqtts://USER@HOST:PORT. Ein Passwort kommt aus $REGWATCH_MQTT_PASSWORD.</translation>
    </message>
    <message>
        <source>only one broker can be watched</source>
        <translation>es kann nur ein Broker überwacht werden</translation>
    </message>
    <message>
        <source>Trust this CA certificate for that broker, in place of the system&apos;s.</source>
        <translation>Für diesen Broker diesem CA-Zertifikat vertrauen statt denen des Systems.</translation>
    </message>
    <message>
        <source>it needs --mqtt</source>
        <translation>dazu gehört --mqtt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too little; the least is 1MB</source>
        <translation>„%1“ ist zu wenig; das Minimum ist 1MB</translation>
    </message>
    <message>
        <source>Where past values and outages are kept, or &quot;off&quot; (default: beside the store).</source>
        <translation>Wo frühere Werte und Ausfälle aufbewahrt werden, oder „off“ (Standard: neben dem Speicher).</translation>
    </message>
    <message>
        <source>How long past values are kept (default: 30d).</source>
        <translation>Wie lange frühere Werte aufbewahrt werden (Standard: 30d).</translation>
    </message>
    <message>
        <source>--demo would fill the history with made-up devices; leave out --history</source>
        <translation>--demo würde den Verlauf mit erfundenen Geräten füllen; lassen Sie --history weg</translation>
    </message>
    <message>
        <source>The limit on the history (default: 1GiB, or 256MiB in memory).</source>
        <translation>Die Grenze für den Verlauf (Standard: 1GiB, im Arbeitsspeicher 256MiB).</translation>
    </message>
    <message>
        <source>How many silent registers stay listed after their grace period (default: 100000).</source>
        <translation>Wie viele verstummte Register nach ihrer Karenzzeit gelistet bleiben (Vorgabe: 100000).</translation>
    </message>
</context>
<context>
    <name>regwatch::cli::Verb</name>
    <message>
        <source>--prefix can be given only once</source>
        <translation>--prefix darf nur einmal vorkommen</translation>
    </message>
    <message>
        <source>the prefix is empty; use --all for every register</source>
        <translation>das Präfix ist leer; verwenden Sie --all für alle Register</translation>
    </message>
    <message>
        <source>say which registers: by name, with --prefix or with --all</source>
        <translation>geben Sie die Register an: mit Namen, mit --prefix oder mit --all</translation>
    </message>
    <message numerus="yes">
        <source>Expired %n register(s).</source>
        <translation>
            <numerusform>%n Register ist jetzt abgelaufen.</numerusform>
            <numerusform>%n Register sind jetzt abgelaufen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Released %n register(s).</source>
        <translation>
            <numerusform>%n Register freigegeben.</numerusform>
            <numerusform>%n Register freigegeben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n register(s).</source>
        <translation>
            <numerusform>%n Register entfernt.</numerusform>
            <numerusform>%n Register entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dismissed %n register(s).</source>
        <translation>
            <numerusform>%n Register verworfen.</numerusform>
            <numerusform>%n Register verworfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Muted for %1.</source>
        <translation>Für %1 stummgeschaltet.</translation>
    </message>
    <message numerus="yes">
        <source>Ended %n mute(s).</source>
        <translation>
            <numerusform>%n Stummschaltung beendet.</numerusform>
            <numerusform>%n Stummschaltungen beendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing was done: %1</source>
        <translation>nichts wurde getan: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) passed over: %1</source>
        <translation>
            <numerusform>%n Name übergangen: %1</numerusform>
            <numerusform>%n Namen übergangen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>[NAME...]</source>
        <translation>[NAME...]</translation>
    </message>
    <message>
        <source>The prefix site3 covers site3 and site3.gw7, but not site30.</source>
        <translation>Das Präfix site3 umfasst site3 und site3.gw7, aber nicht site30.</translation>
    </message>
    <message>
        <source>All registers at or below this.</source>
        <translation>Alle Register ab hier abwärts.</translation>
    </message>
    <message>
        <source>PREFIX</source>
        <translation>PRÄFIX</translation>
    </message>
    <message>
        <source>All registers.</source>
        <translation>Alle Register.</translation>
    </message>
    <message>
        <source>Keep registers, and all below them, out of alerts for a while.</source>
        <translation>Register samt allem darunter eine Zeit lang von Alarmen ausnehmen.</translation>
    </message>
    <message>
        <source>For how long. Default: 1h.</source>
        <translation>Wie lange. Vorgabe: 1h.</translation>
    </message>
    <message>
        <source>DURATION</source>
        <translation>DAUER</translation>
    </message>
    <message>
        <source>End mutes early.</source>
        <translation>Stummschaltungen vorzeitig beenden.</translation>
    </message>
    <message>
        <source>there is no such mute</source>
        <translation>es gibt keine solche Stummschaltung</translation>
    </message>
    <message>
        <source>Expire registers now.</source>
        <translation>Register sofort ablaufen lassen.</translation>
    </message>
    <message>
        <source>End holds early.</source>
        <translation>Gehaltene Werte vorzeitig freigeben.</translation>
    </message>
    <message>
        <source>no such register is held</source>
        <translation>kein solches Register wird gehalten</translation>
    </message>
    <message>
        <source>there is no such register</source>
        <translation>es gibt kein solches Register</translation>
    </message>
    <message>
        <source>See `regwatch %1 --help`.</source>
        <translation>Siehe `regwatch %1 --help`.</translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation>%1 ist nicht vorhanden</translation>
    </message>
    <message>
        <source>NAME...</source>
        <translation>NAME...</translation>
    </message>
    <message>
        <source>Print registers&apos; values.</source>
        <translation>Werte von Registern ausgeben.</translation>
    </message>
    <message>
        <source>One register gives its JSON value; several give name=JSON lines.</source>
        <translation>Ein Register ergibt seinen JSON-Wert, mehrere ergeben Zeilen der Form Name=JSON.</translation>
    </message>
    <message>
        <source>Print objects with the metadata too.</source>
        <translation>Objekte samt Metadaten ausgeben.</translation>
    </message>
    <message>
        <source>Stay, and print each change.</source>
        <translation>Weiterlaufen und jede Änderung ausgeben.</translation>
    </message>
    <message>
        <source>The server. Default: $REGISTRY, or else %1.</source>
        <translation>Der Server. Vorgabe: $REGISTRY, sonst %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>A token, if the server needs one, is taken from $REGWATCH_TOKEN.</source>
        <translation>Falls der Server ein Token verlangt, wird es $REGWATCH_TOKEN entnommen.</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 braucht %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many; put quotes around anything with spaces</source>
        <translation>„%1“ ist ein Argument zu viel; setzen Sie alles mit Leerzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together</source>
        <translation>--%1 und --%2 schließen einander aus</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>%1; trying again</source>
        <translation>%1; neuer Versuch</translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation>die Ausgabe lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>nothing is at or below %1; a prefix stops at dots</source>
        <translation>ab %1 abwärts gibt es nichts; ein Präfix endet an einem Punkt</translation>
    </message>
    <message>
        <source>[PREFIX]</source>
        <translation>[PRÄFIX]</translation>
    </message>
    <message>
        <source>List registers.</source>
        <translation>Register auflisten.</translation>
    </message>
    <message>
        <source>Prints sorted name=JSON lines. The prefix site3 covers site3.gw7, but not site30.</source>
        <translation>Gibt sortierte Zeilen der Form Name=JSON aus. Das Präfix site3 umfasst site3.gw7, aber nicht site30.</translation>
    </message>
    <message>
        <source>FORMAT</source>
        <translation>FORMAT</translation>
    </message>
    <message>
        <source>List the registers that fell silent and are not back.</source>
        <translation>Register auflisten, die verstummt und nicht zurück sind.</translation>
    </message>
    <message>
        <source>Print a table (the default), json or csv.</source>
        <translation>table (Vorgabe), json oder csv ausgeben.</translation>
    </message>
    <message>
        <source>the withdrawal did not reach the server</source>
        <translation>die Abmeldung hat den Server nicht erreicht</translation>
    </message>
    <message>
        <source>the last value did not reach the server</source>
        <translation>der letzte Wert hat den Server nicht erreicht</translation>
    </message>
    <message>
        <source>a value may have at most %1 bytes</source>
        <translation>ein Wert darf höchstens %1 Byte haben</translation>
    </message>
    <message>
        <source>this is not text in UTF-8</source>
        <translation>das ist kein Text in UTF-8</translation>
    </message>
    <message>
        <source>line %1 is skipped: %2</source>
        <translation>Zeile %1 wird übersprungen: %2</translation>
    </message>
    <message>
        <source>NAME [VALUE] [METADATA]</source>
        <translation>NAME [WERT] [METADATEN]</translation>
    </message>
    <message>
        <source>Publish a register and keep it alive.</source>
        <translation>Ein Register veröffentlichen und am Leben halten.</translation>
    </message>
    <message>
        <source>How long it lives without a refresh. Default: 5s.</source>
        <translation>Wie lange es ohne Erneuerung lebt. Vorgabe: 5s.</translation>
    </message>
    <message>
        <source>Take no change requests.</source>
        <translation>Keine Änderungsanfragen annehmen.</translation>
    </message>
    <message>
        <source>Go on when the input ends, and wait for a server that is not up yet.</source>
        <translation>Nach dem Ende der Eingabe weiterlaufen und auf einen Server warten, der noch nicht läuft.</translation>
    </message>
    <message>
        <source>Withdraw the register on stopping, so that it raises no alert.</source>
        <translation>Das Register beim Beenden abmelden, damit es keinen Alarm auslöst.</translation>
    </message>
    <message>
        <source>some events may be lost here: the server no longer has them</source>
        <translation>hier können Ereignisse fehlen: der Server hat sie nicht mehr</translation>
    </message>
    <message>
        <source>Print the lifecycle feed as JSON lines.</source>
        <translation>Die Lebenszyklus-Ereignisse als JSON-Zeilen ausgeben.</translation>
    </message>
    <message>
        <source>It starts at the oldest event that the server has kept.</source>
        <translation>Die Ausgabe beginnt beim ältesten Ereignis, das der Server noch hat.</translation>
    </message>
    <message>
        <source>Stay, and print each new event.</source>
        <translation>Weiterlaufen und jedes neue Ereignis ausgeben.</translation>
    </message>
    <message>
        <source>Only these types, such as expired,created.</source>
        <translation>Nur diese Typen, etwa expired,created.</translation>
    </message>
    <message>
        <source>TYPES</source>
        <translation>TYPEN</translation>
    </message>
    <message>
        <source>Only registers at or below this.</source>
        <translation>Nur Register ab hier abwärts.</translation>
    </message>
    <message>
        <source>Print the server&apos;s figures and mutes as JSON.</source>
        <translation>Kennzahlen und Stummschaltungen des Servers als JSON ausgeben.</translation>
    </message>
    <message>
        <source>the server did not answer within %1</source>
        <translation>der Server hat nicht innerhalb von %1 geantwortet</translation>
    </message>
    <message>
        <source>%1 is absent; --force would create it</source>
        <translation>%1 ist nicht vorhanden; --force würde es anlegen</translation>
    </message>
    <message>
        <source>the provider did not confirm within %1: %2 is %3</source>
        <translation>der Provider hat nicht innerhalb von %1 bestätigt: %2 ist %3</translation>
    </message>
    <message>
        <source>--ttl goes only with --force; the time to wait is --timeout</source>
        <translation>--ttl gilt nur mit --force; die Wartezeit ist --timeout</translation>
    </message>
    <message>
        <source>NAME VALUE</source>
        <translation>NAME WERT</translation>
    </message>
    <message>
        <source>Ask for a new value, and wait until the provider shows it.</source>
        <translation>Einen neuen Wert anfragen und warten, bis der Provider ihn zeigt.</translation>
    </message>
    <message>
        <source>VALUE is JSON, or a plain word, which is taken as a string.</source>
        <translation>WERT ist JSON oder ein einfaches Wort, das als Zeichenkette gilt.</translation>
    </message>
    <message>
        <source>How long to wait. Default: 5s.</source>
        <translation>Wie lange gewartet wird. Vorgabe: 5s.</translation>
    </message>
    <message>
        <source>Set it as an operator, until the provider next writes.</source>
        <translation>Als Operator setzen, bis der Provider das nächste Mal schreibt.</translation>
    </message>
    <message>
        <source>With --force: restart the countdown with this TTL.</source>
        <translation>Mit --force: den Countdown mit dieser TTL neu starten.</translation>
    </message>
    <message>
        <source>Show consumers this value for so long, whatever the provider writes.</source>
        <translation>Consumern so lange diesen Wert zeigen, was auch immer der Provider schreibt.</translation>
    </message>
    <message>
        <source>a prefix stops at dots, and * is no wildcard</source>
        <translation>ein Präfix endet an einem Punkt, und * ist kein Platzhalter</translation>
    </message>
    <message>
        <source>Start after the event with this id; &quot;now&quot; skips the history.</source>
        <translation>Nach dem Ereignis mit dieser ID beginnen; „now“ überspringt den Verlauf.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>LAST SEEN</source>
        <translation>ZULETZT GESEHEN</translation>
    </message>
    <message>
        <source>SILENT FOR</source>
        <translation>VERSTUMMT SEIT</translation>
    </message>
    <message>
        <source>LAST VALUE</source>
        <translation>LETZTER WERT</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ZUSTAND</translation>
    </message>
    <message>
        <source>LEFT</source>
        <translation>REST</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>WERT</translation>
    </message>
    <message>
        <source>METADATA</source>
        <translation>METADATEN</translation>
    </message>
    <message>
        <source>the input ended without a value</source>
        <translation>die Eingabe endete ohne einen Wert</translation>
    </message>
    <message>
        <source>no incident is open</source>
        <translation>keine Störung ist offen</translation>
    </message>
    <message>
        <source>no incident matches</source>
        <translation>keine Störung passt</translation>
    </message>
    <message>
        <source>there is no open incident %1</source>
        <translation>es gibt keine offene Störung %1</translation>
    </message>
    <message>
        <source>Acknowledged incident %1.</source>
        <translation>Störung %1 bestätigt.</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
    <message>
        <source>List what is wrong, or was.</source>
        <translation>Auflisten, was gestört ist oder war.</translation>
    </message>
    <message>
        <source>A time is written like 2027-01-31, &apos;2027-01-31 14:30&apos; or, for a week ago, 7d.</source>
        <translation>Eine Zeit schreibt man wie 2027-01-31, &apos;2027-01-31 14:30&apos; oder, für vor einer Woche, 7d.</translation>
    </message>
    <message>
        <source>open, closed or all. Default: open, or all if a time is given.</source>
        <translation>open, closed oder all. Standard: open, oder all, wenn eine Zeit angegeben ist.</translation>
    </message>
    <message>
        <source>Only those that were open at or after this time.</source>
        <translation>Nur solche, die zu dieser Zeit oder danach offen waren.</translation>
    </message>
    <message>
        <source>ID [NOTE]</source>
        <translation>ID [NOTIZ]</translation>
    </message>
    <message>
        <source>Tell colleagues that you are dealing with an incident.</source>
        <translation>Kollegen mitteilen, dass Sie sich um eine Störung kümmern.</translation>
    </message>
    <message>
        <source>It stays open until its registers are back or dismissed.</source>
        <translation>Sie bleibt offen, bis ihre Register zurück oder verworfen sind.</translation>
    </message>
    <message>
        <source>Another way to give the note.</source>
        <translation>Eine andere Art, die Notiz anzugeben.</translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation>NOTIZ</translation>
    </message>
    <message>
        <source>%1 (set by an operator)</source>
        <translation>%1 (von einem Operator gesetzt)</translation>
    </message>
    <message>
        <source>Tell colleagues why, in the events.</source>
        <translation>Kollegen in den Ereignissen den Grund nennen.</translation>
    </message>
    <message>
        <source>OPENED</source>
        <translation>BEGINN</translation>
    </message>
    <message>
        <source>LENGTH</source>
        <translation>DAUER</translation>
    </message>
    <message>
        <source>INCIDENT</source>
        <translation>STÖRUNG</translation>
    </message>
    <message>
        <source>ACKNOWLEDGED</source>
        <translation>BESTÄTIGT</translation>
    </message>
    <message>
        <source>%1 is a server&apos;s store; name another file</source>
        <translation>%1 ist der Speicher eines Servers; geben Sie eine andere Datei an</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>the reply is not a whole backup</source>
        <translation>die Antwort ist keine vollständige Sicherung</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>--lines-only needs lines on standard input</source>
        <translation>--lines-only braucht Zeilen auf der Standardeingabe</translation>
    </message>
    <message>
        <source>Each line of standard input is a new value. Change requests are applied and printed.
After a bad line, the register is not refreshed until a good one comes.
When the input ends, so does this, and the register is left to expire.
Without any input (/dev/null) it runs until it is stopped.</source>
        <translation>Jede Zeile der Standardeingabe ist ein neuer Wert. Änderungswünsche werden übernommen und ausgegeben.
Nach einer fehlerhaften Zeile wird das Register erst mit der nächsten gültigen wieder aufgefrischt.
Endet die Eingabe, endet auch dieser Befehl, und das Register läuft ab.
Ohne Eingabe (/dev/null) läuft er, bis er beendet wird.</translation>
    </message>
    <message>
        <source>Refresh only with each line, so that it expires when the lines stop.</source>
        <translation>Nur mit jeder Zeile auffrischen, sodass es abläuft, wenn die Zeilen ausbleiben.</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>VON</translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation>STATUS</translation>
    </message>
    <message>
        <source>REQUEST</source>
        <translation>ANFRAGE</translation>
    </message>
    <message>
        <source>REGISTER</source>
        <translation>REGISTER</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>URSACHE</translation>
    </message>
    <message>
        <source>nothing was refused since the server started</source>
        <translation>seit dem Start des Servers wurde nichts abgelehnt</translation>
    </message>
    <message>
        <source>List the latest requests that the server refused, and why.</source>
        <translation>Die zuletzt vom Server abgelehnten Anfragen mit Grund auflisten.</translation>
    </message>
    <message>
        <source>the backup leaves out the configuration&apos;s secrets; after a restore, `config show` marks those to type again</source>
        <translation>die Sicherung lässt die Geheimnisse der Konfiguration aus; nach dem Wiederherstellen markiert `config show`, welche neu einzugeben sind</translation>
    </message>
    <message>
        <source>The server goes on running. To restore, start one with that file as its --store.
The secrets of the configuration are left out.</source>
        <translation>Der Server läuft weiter. Zum Wiederherstellen einen mit dieser Datei als --store starten.
Die Geheimnisse der Konfiguration werden ausgelassen.</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>%1 geändert.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>The configuration is now at version %1.</source>
        <translation>Die Konfiguration hat jetzt Version %1.</translation>
    </message>
    <message>
        <source>Nothing changed: the configuration stays at version %1.</source>
        <translation>Nichts geändert: Die Konfiguration bleibt bei Version %1.</translation>
    </message>
    <message>
        <source>%1 does not work until its missing secrets are typed again</source>
        <translation>%1 funktioniert erst, wenn die fehlenden Geheimnisse neu eingegeben sind</translation>
    </message>
    <message>
        <source>Show or replace the rules and channels, or test a channel.</source>
        <translation>Regeln und Kanäle zeigen oder ersetzen, oder einen Kanal testen.</translation>
    </message>
    <message>
        <source>give each name in full; * is no wildcard here</source>
        <translation>geben Sie jeden Namen vollständig an; * ist hier kein Platzhalter</translation>
    </message>
    <message>
        <source>standard input has no names</source>
        <translation>die Standardeingabe enthält keine Namen</translation>
    </message>
    <message numerus="yes">
        <source>Expecting %n register(s) within %1.</source>
        <translation>
            <numerusform>%n Register wird binnen %1 erwartet.</numerusform>
            <numerusform>%n Register werden binnen %1 erwartet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Already watched: %1.</source>
        <translation>Schon überwacht: %1.</translation>
    </message>
    <message>
        <source>Name registers that should exist, to hear of those that never do.</source>
        <translation>Register nennen, die es geben sollte, um von ausbleibenden zu erfahren.</translation>
    </message>
    <message>
        <source>The name - reads one name from each line of standard input. Dismiss takes one back.</source>
        <translation>Der Name - liest aus jeder Zeile der Standardeingabe einen Namen. dismiss nimmt einen zurück.</translation>
    </message>
    <message>
        <source>How long their devices have. Default: 1h.</source>
        <translation>Wie lange ihre Geräte Zeit haben. Standard: 1h.</translation>
    </message>
    <message>
        <source>show | apply FILE | test CHANNEL | test-mqtt</source>
        <translation>show | apply DATEI | test KANAL | test-mqtt</translation>
    </message>
    <message>
        <source>`show` prints TOML, with secrets hidden. `apply` takes that back, whole or not at all;
&quot;-&quot; is standard input. `test` sends a message and prints the answer.
`test-mqtt` connects to the broker.</source>
        <translation>`show` gibt TOML mit verborgenen Geheimnissen aus. `apply` übernimmt es ganz oder gar nicht;
„-“ ist die Standardeingabe. `test` sendet eine Nachricht und gibt die Antwort aus.
`test-mqtt` verbindet sich mit dem Broker.</translation>
    </message>
    <message>
        <source>--points: &quot;%1&quot; is not a count above zero</source>
        <translation>--points: „%1“ ist keine Anzahl über null</translation>
    </message>
    <message>
        <source>the server was too busy to record every change of this period</source>
        <translation>der Server war zu ausgelastet, um jede Änderung dieses Zeitraums aufzuzeichnen</translation>
    </message>
    <message>
        <source>nothing is recorded of %1 in this period</source>
        <translation>von %1 ist in diesem Zeitraum nichts aufgezeichnet</translation>
    </message>
    <message>
        <source>no register there was watched in this period</source>
        <translation>in diesem Zeitraum wurde dort kein Register überwacht</translation>
    </message>
    <message>
        <source>Print a register&apos;s past values and outages.</source>
        <translation>Frühere Werte und Ausfälle eines Registers ausgeben.</translation>
    </message>
    <message>
        <source>Only about this many values, with the peaks.</source>
        <translation>Nur etwa so viele Werte, mit den Spitzen.</translation>
    </message>
    <message>
        <source>COUNT</source>
        <translation>ANZAHL</translation>
    </message>
    <message>
        <source>Only this field of an object, such as motor.temp.</source>
        <translation>Nur dieses Feld eines Objekts, etwa motor.temp.</translation>
    </message>
    <message>
        <source>FIELD</source>
        <translation>FELD</translation>
    </message>
    <message>
        <source>Print the availability of each branch, worst first.</source>
        <translation>Die Verfügbarkeit jedes Zweigs ausgeben, die schlechteste zuerst.</translation>
    </message>
    <message>
        <source>--from is later than --to</source>
        <translation>--from liegt nach --to</translation>
    </message>
    <message>
        <source>%1 has no argument &quot;%2&quot;</source>
        <translation>%1 hat kein Argument „%2“</translation>
    </message>
    <message>
        <source>the cursor is not valid, or no longer; begin again without one</source>
        <translation>der Cursor ist nicht oder nicht mehr gültig; beginnen Sie ohne ihn von vorn</translation>
    </message>
    <message>
        <source>a message can have at most %1 bytes</source>
        <translation>eine Nachricht darf höchstens %1 Bytes haben</translation>
    </message>
    <message>
        <source>Give an AI assistant the registers, incidents and history.</source>
        <translation>Einem KI-Assistenten Register, Störungen und Verlauf zugänglich machen.</translation>
    </message>
    <message>
        <source>It speaks the Model Context Protocol on standard input and output, with the rights of its token.</source>
        <translation>Spricht das Model Context Protocol über Standardeingabe und -ausgabe, mit den Rechten des Tokens.</translation>
    </message>
    <message>
        <source>Start at this time. Default: the oldest kept.</source>
        <translation>Zu dieser Zeit beginnen. Standard: das Älteste, was aufbewahrt ist.</translation>
    </message>
    <message>
        <source>End at this time, or as this day begins. Default: now.</source>
        <translation>Zu dieser Zeit oder mit Beginn dieses Tages enden. Standard: jetzt.</translation>
    </message>
    <message>
        <source>silent for %1 so far</source>
        <translation>seit %1 still</translation>
    </message>
    <message>
        <source>silent for %1</source>
        <translation>%1 lang still</translation>
    </message>
    <message>
        <source>BRANCH</source>
        <translation>ZWEIG</translation>
    </message>
    <message>
        <source>AVAILABILITY</source>
        <translation>VERFÜGBARKEIT</translation>
    </message>
    <message>
        <source>REGISTERS</source>
        <translation>REGISTER</translation>
    </message>
    <message>
        <source>OUTAGES</source>
        <translation>AUSFÄLLE</translation>
    </message>
    <message>
        <source>BLIND</source>
        <translation>BLIND</translation>
    </message>
    <message>
        <source>MUTED</source>
        <translation>STUMM</translation>
    </message>
    <message>
        <source>(all)</source>
        <translation>(alle)</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Stop listing registers that are silent or not heard.</source>
        <translation>Verstummte oder nie gehörte Register nicht mehr auflisten.</translation>
    </message>
    <message>
        <source>no such register is silent or expected</source>
        <translation>kein solches Register ist verstummt oder erwartet</translation>
    </message>
    <message>
        <source>no such register is live</source>
        <translation>kein solches Register ist aktiv</translation>
    </message>
    <message>
        <source>SILENT</source>
        <translation>VERSTUMMT</translation>
    </message>
    <message>
        <source>nothing is silent</source>
        <translation>nichts ist verstummt</translation>
    </message>
    <message>
        <source>Print a table, json or csv with the state and the time left, silent and expired registers included.</source>
        <translation>table, json oder csv mit Zustand und Restzeit ausgeben, verstummte und abgelaufene Register eingeschlossen.</translation>
    </message>
    <message>
        <source>They stay listed until they are back or dismissed.</source>
        <translation>Sie bleiben gelistet, bis sie zurück oder verworfen sind.</translation>
    </message>
    <message>
        <source>Only those that had begun by this time. A date alone is its start.</source>
        <translation>Nur solche, die bis zu dieser Zeit begonnen hatten. Ein Datum allein ist sein Anfang.</translation>
    </message>
    <message>
        <source>no register is live at or below %1; a prefix stops at dots</source>
        <translation>ab %1 abwärts ist kein Register aktiv; ein Präfix endet an einem Punkt</translation>
    </message>
    <message>
        <source>Forget registers and their past values, with no grace period.</source>
        <translation>Register samt früheren Werten vergessen, ohne Karenzzeit.</translation>
    </message>
    <message>
        <source>Save the server&apos;s state, events and history in one file.</source>
        <translation>Zustand, Ereignisse und Verlauf des Servers in einer Datei sichern.</translation>
    </message>
    <message>
        <source>Leave out the history, which may take a gigabyte.</source>
        <translation>Den Verlauf weglassen, der ein Gigabyte groß sein kann.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ActionDialog</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Nothing changed: this applies to none of these registers in their present state.</source>
        <translation>Nichts wurde geändert: Das passt zum jetzigen Zustand keines dieser Register.</translation>
    </message>
    <message>
        <source>Not done: %1</source>
        <translation>Nicht ausgeführt: %1</translation>
    </message>
    <message>
        <source>Such as 30s, 10m, 1h30m or 2d</source>
        <translation>Etwa 30s, 10m, 1h30m oder 2d</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The note is longer than %1 bytes.</source>
        <translation>Die Notiz ist länger als %1 Bytes.</translation>
    </message>
    <message>
        <source>Nothing changed: it has closed meanwhile.</source>
        <translation>Nichts geändert: Sie ist inzwischen beendet.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Note for colleagues</source>
        <translation>Notiz für Kollegen</translation>
    </message>
    <message>
        <source>Nothing changed: all of these are watched already.</source>
        <translation>Nichts geändert: Diese werden alle schon überwacht.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ActionText</name>
    <message>
        <source>&amp;Set Value…</source>
        <translation>Wert &amp;setzen …</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Writes the value once. A running provider overwrites it with its next refresh.</source>
        <translation>Schreibt den Wert einmal. Ein laufender Provider überschreibt ihn mit der nächsten Erneuerung.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message numerus="yes">
        <source>Set %Ln register(s).</source>
        <translation>
            <numerusform>%Ln Register gesetzt.</numerusform>
            <numerusform>%Ln Register gesetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Set</source>
        <translation>&amp;Setzen</translation>
    </message>
    <message>
        <source>&amp;Hold Value…</source>
        <translation>Wert &amp;halten …</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>%1 halten</translation>
    </message>
    <message>
        <source>Pins what consumers see for a time. The provider&apos;s own value returns afterwards.</source>
        <translation>Legt für eine Weile fest, was Consumer sehen. Danach gilt wieder der Wert des Providers.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message numerus="yes">
        <source>Holding %Ln register(s).</source>
        <translation>
            <numerusform>%Ln Register wird gehalten.</numerusform>
            <numerusform>%Ln Register werden gehalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>&amp;Halten</translation>
    </message>
    <message>
        <source>Hold for</source>
        <translation>Halten für</translation>
    </message>
    <message>
        <source>Length of the hold</source>
        <translation>Haltedauer</translation>
    </message>
    <message>
        <source>Re&amp;lease Hold</source>
        <translation>Wert &amp;freigeben</translation>
    </message>
    <message>
        <source>Release %1?</source>
        <translation>%1 freigeben?</translation>
    </message>
    <message>
        <source>Consumers see the provider&apos;s own value again.</source>
        <translation>Consumer sehen wieder den Wert des Providers.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message numerus="yes">
        <source>Released %Ln register(s).</source>
        <translation>
            <numerusform>%Ln Register freigegeben.</numerusform>
            <numerusform>%Ln Register freigegeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;quest Change…</source>
        <translation>Än&amp;derung anfragen …</translation>
    </message>
    <message>
        <source>Request a change of %1</source>
        <translation>Änderung anfragen: %1</translation>
    </message>
    <message>
        <source>Asks the provider to change. Nothing changes until the device obeys.</source>
        <translation>Bittet den Provider um die Änderung. Nichts ändert sich, bis das Gerät folgt.</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfragen</translation>
    </message>
    <message numerus="yes">
        <source>Requested a change of %Ln register(s).</source>
        <translation>
            <numerusform>Änderung von %Ln Register angefragt.</numerusform>
            <numerusform>Änderung von %Ln Registern angefragt.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Request</source>
        <translation>An&amp;fragen</translation>
    </message>
    <message>
        <source>&amp;Mute Alerts…</source>
        <translation>Alarme stu&amp;mmschalten …</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>%1 stummschalten</translation>
    </message>
    <message>
        <source>No alerts for these names and all below them. Expiries are still recorded.</source>
        <translation>Keine Alarme für diese Namen und alles darunter. Abläufe werden weiterhin aufgezeichnet.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Alerts are muted.</source>
        <translation>Die Alarme sind stummgeschaltet.</translation>
    </message>
    <message>
        <source>Mute for</source>
        <translation>Stummschalten für</translation>
    </message>
    <message>
        <source>Length of the mute</source>
        <translation>Dauer der Stummschaltung</translation>
    </message>
    <message>
        <source>&amp;Unmute Alerts</source>
        <translation>Stummschaltung a&amp;ufheben</translation>
    </message>
    <message>
        <source>Unmute %1?</source>
        <translation>Stummschaltung von %1 aufheben?</translation>
    </message>
    <message>
        <source>Alerts for these names and all below them resume.</source>
        <translation>Für diese Namen und alles darunter gibt es wieder Alarme.</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Alerts are no longer muted.</source>
        <translation>Die Alarme sind nicht mehr stummgeschaltet.</translation>
    </message>
    <message>
        <source>Dismiss %1?</source>
        <translation>%1 verwerfen?</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message numerus="yes">
        <source>Dismissed %Ln register(s).</source>
        <translation>
            <numerusform>%Ln Register verworfen.</numerusform>
            <numerusform>%Ln Register verworfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Expire Now…</source>
        <translation>Sofort a&amp;blaufen lassen …</translation>
    </message>
    <message>
        <source>Expire %1 now?</source>
        <translation>%1 sofort ablaufen lassen?</translation>
    </message>
    <message>
        <source>Consumers lose the value at once, and listeners are told. A provider that is still running creates its register again with its next refresh.</source>
        <translation>Consumer verlieren den Wert sofort, und Zuhörer werden benachrichtigt. Ein Provider, der noch läuft, legt sein Register mit der nächsten Erneuerung wieder an.</translation>
    </message>
    <message>
        <source>Expire</source>
        <translation>Ablaufen lassen</translation>
    </message>
    <message numerus="yes">
        <source>Expired %Ln register(s).</source>
        <translation>
            <numerusform>%Ln Register ist jetzt abgelaufen.</numerusform>
            <numerusform>%Ln Register sind jetzt abgelaufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen …</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln register(s).</source>
        <translation>
            <numerusform>%Ln Register entfernt.</numerusform>
            <numerusform>%Ln Register entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Acknowledge…</source>
        <translation>&amp;Bestätigen …</translation>
    </message>
    <message>
        <source>Acknowledge incident #%1?</source>
        <translation>Störung #%1 bestätigen?</translation>
    </message>
    <message>
        <source>Tells colleagues that you are dealing with it. It stays open until it is over.</source>
        <translation>Teilt Kollegen mit, dass Sie sich darum kümmern. Die Störung bleibt offen, bis sie vorbei ist.</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Bestätigen</translation>
    </message>
    <message numerus="yes">
        <source>Acknowledged %Ln incident(s).</source>
        <translation>
            <numerusform>%Ln Störung bestätigt.</numerusform>
            <numerusform>%Ln Störungen bestätigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>E&amp;xpect Registers…</source>
        <translation>Register er&amp;warten …</translation>
    </message>
    <message>
        <source>Expect registers</source>
        <translation>Register erwarten</translation>
    </message>
    <message>
        <source>Those that no device writes in time become an incident. Registers that exist stay as they are.</source>
        <translation>Was kein Gerät rechtzeitig schreibt, wird zur Störung. Vorhandene Register bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Erwarten</translation>
    </message>
    <message numerus="yes">
        <source>Expecting %Ln more register(s).</source>
        <translation>
            <numerusform>%Ln weiteres Register wird erwartet.</numerusform>
            <numerusform>%Ln weitere Register werden erwartet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Expect within</source>
        <translation>Erwarten binnen</translation>
    </message>
    <message>
        <source>Time to be heard</source>
        <translation>Frist bis zum ersten Lebenszeichen</translation>
    </message>
    <message>
        <source>This ends the watching: no alert comes if the device never writes again.</source>
        <translation>Das beendet die Überwachung: Es kommt kein Alarm, wenn das Gerät nie wieder schreibt.</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Those that are silent or not heard leave the table, and their last values with them.</source>
        <translation>Die verstummten und nie gehörten darunter verlassen die Tabelle, samt ihren letzten Werten.</translation>
    </message>
    <message>
        <source>This ends the watching: a register that you expire does not count as silent, so no alert comes if its device never writes again.</source>
        <translation>Das beendet die Überwachung: Ein Register, das Sie ablaufen lassen, gilt nicht als verstummt. Es kommt also kein Alarm, wenn sein Gerät nie wieder schreibt.</translation>
    </message>
    <message>
        <source>Values, past values and holds go at once. This cannot be undone.</source>
        <translation>Werte, frühere Werte und gehaltene Werte verschwinden sofort. Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ActivityPane</name>
    <message>
        <source>Charts, events and alerts</source>
        <translation>Diagramme, Ereignisse und Alarme</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 min</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 Stunde</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 Tag</translation>
    </message>
    <message>
        <source>Charts over %1</source>
        <translation>Diagramme über %1</translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation>Lebenszyklus</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Closed Incidents</source>
        <translation>Beendete Störungen</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>Ablehnungen</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::AlertList</name>
    <message>
        <source>Recent alerts</source>
        <translation>Letzte Alarme</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>Keine Alarme</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::AvailabilityTable</name>
    <message>
        <source>Availability by branch</source>
        <translation>Verfügbarkeit nach Zweig</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Verfügbarkeit</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Summed over the registers</source>
        <translation>Über die Register summiert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln register(s)</source>
        <translation>
            <numerusform>%Ln Register</numerusform>
            <numerusform>%Ln Register</numerusform>
        </translation>
    </message>
    <message>
        <source>Silent for</source>
        <translation>Verstummt</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::AvailabilityView</name>
    <message>
        <source>Availability over %1</source>
        <translation>Verfügbarkeit über %1</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 Tag</translation>
    </message>
    <message>
        <source>1 week</source>
        <translation>1 Woche</translation>
    </message>
    <message>
        <source>1 month</source>
        <translation>1 Monat</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Go back to the branch above (Backspace)</source>
        <translation>Zum Zweig darüber zurückgehen (Rücktaste)</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren …</translation>
    </message>
    <message>
        <source>Export the figures of all that is in this branch</source>
        <translation>Die Zahlen zu allem in diesem Zweig exportieren</translation>
    </message>
    <message>
        <source>Save PNG…</source>
        <translation>PNG speichern …</translation>
    </message>
    <message>
        <source>Export Availability</source>
        <translation>Verfügbarkeit exportieren</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen …</translation>
    </message>
    <message>
        <source>No history: %1</source>
        <translation>Kein Verlauf: %1</translation>
    </message>
    <message>
        <source>Nothing was recorded in this period.</source>
        <translation>In diesem Zeitraum wurde nichts aufgezeichnet.</translation>
    </message>
    <message>
        <source>These are the worst %1. The export has all.</source>
        <translation>Dies sind die schlechtesten %1. Der Export enthält alle.</translation>
    </message>
    <message>
        <source>Worst first. Enter or a double click opens a row; ← and → read its strip.</source>
        <translation>Schlechteste zuerst. Eingabe oder Doppelklick öffnet eine Zeile; ← und → lesen ihren Streifen ab.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::BranchChart</name>
    <message>
        <source>Ratio by branch</source>
        <translation>Quote nach Zweig</translation>
    </message>
    <message>
        <source>(other names)</source>
        <translation>(andere Namen)</translation>
    </message>
    <message>
        <source>%1: %2 expired, %3 created</source>
        <translation>%1: %2 abgelaufen, %3 angelegt</translation>
    </message>
    <message>
        <source>In all, most expiries first</source>
        <translation>Insgesamt, die meisten Abläufe zuerst</translation>
    </message>
    <message>
        <source>Nothing has expired yet</source>
        <translation>Bisher ist nichts abgelaufen</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::BranchModel</name>
    <message>
        <source>Branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Aktiv</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more…</source>
        <translation>
            <numerusform>%Ln weiterer …</numerusform>
            <numerusform>%Ln weitere …</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to list more branches.</source>
        <translation>Klicken, um weitere Zweige aufzulisten.</translation>
    </message>
    <message>
        <source>Not heard yet: %1</source>
        <translation>Noch nicht gehört: %1</translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation>Aktiv: %1</translation>
    </message>
    <message>
        <source>In open incidents: %1</source>
        <translation>In offenen Störungen: %1</translation>
    </message>
    <message>
        <source>It is muted.</source>
        <translation>Er ist stummgeschaltet.</translation>
    </message>
    <message>
        <source>A part of it is muted.</source>
        <translation>Ein Teil davon ist stummgeschaltet.</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Verstummt</translation>
    </message>
    <message>
        <source>Silent: %1</source>
        <translation>Verstummt: %1</translation>
    </message>
    <message>
        <source>Silent, but muted: %1</source>
        <translation>Verstummt, aber stummgeschaltet: %1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::BranchTree</name>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ChannelsPage</name>
    <message>
        <source>A channel tells somebody of the incidents of the registers that it matches.</source>
        <translation>Ein Kanal meldet jemandem die Störungen der Register, die zu ihm passen.</translation>
    </message>
    <message>
        <source>Send Test</source>
        <translation>Test senden</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>ntfy, for phones</source>
        <translation>ntfy, für Telefone</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Webhook, as for Slack or Mattermost</source>
        <translation>Webhook, etwa für Slack oder Mattermost</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Absender</translation>
    </message>
    <message>
        <source>Recipients</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>One address a line</source>
        <translation>Eine Adresse pro Zeile</translation>
    </message>
    <message>
        <source>Remind every</source>
        <translation>Erinnern alle</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Such as 1h. Reminders end when somebody acknowledges the incident.</source>
        <translation>Etwa 1h. Erinnerungen enden, wenn jemand die Störung bestätigt.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>In place of a user and password</source>
        <translation>Anstelle von Benutzer und Passwort</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA-Zertifikat</translation>
    </message>
    <message>
        <source>As PEM, if the system does not trust it</source>
        <translation>Als PEM, falls das System ihm nicht vertraut</translation>
    </message>
    <message>
        <source>Each alert is posted there as JSON.</source>
        <translation>Jeder Alarm wird als JSON dorthin gesendet.</translation>
    </message>
    <message>
        <source>Topic URL</source>
        <translation>Topic-URL</translation>
    </message>
    <message>
        <source>Subscribe to the same topic in the ntfy app. Choose one that is hard to guess.</source>
        <translation>Abonnieren Sie dasselbe Topic in der ntfy-App. Wählen Sie eines, das schwer zu erraten ist.</translation>
    </message>
    <message>
        <source>Mail server</source>
        <translation>Mailserver</translation>
    </message>
    <message>
        <source>Or smtp://HOST:587 for STARTTLS.</source>
        <translation>Oder smtp://HOST:587 für STARTTLS.</translation>
    </message>
    <message>
        <source>Workflow URL</source>
        <translation>Workflow-URL</translation>
    </message>
    <message>
        <source>From a Teams workflow that a webhook request starts.</source>
        <translation>Aus einem Teams-Workflow, den eine Webhook-Anfrage startet.</translation>
    </message>
    <message>
        <source>The address of its web page.</source>
        <translation>Die Adresse seiner Webseite.</translation>
    </message>
    <message>
        <source>The server sends a message with these settings, saved or not.</source>
        <translation>Der Server sendet eine Nachricht mit diesen Einstellungen, auch ungespeichert.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet …</translation>
    </message>
    <message>
        <source>Not delivered: %1</source>
        <translation>Nicht zugestellt: %1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ChartFrame</name>
    <message>
        <source>Save as PNG…</source>
        <translation>Als PNG speichern …</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ChartStack</name>
    <message>
        <source>History charts</source>
        <translation>Verlaufsdiagramme</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ClosedIncidents</name>
    <message>
        <source>Closed incidents</source>
        <translation>Beendete Störungen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>%1, like %2</source>
        <translation>%1, z. B. %2</translation>
    </message>
    <message>
        <source>A date, a date and a time, or how long ago</source>
        <translation>Ein Datum, Datum und Uhrzeit oder wie lange es her ist</translation>
    </message>
    <message>
        <source>The period ends before it begins.</source>
        <translation>Der Zeitraum endet, bevor er beginnt.</translation>
    </message>
    <message>
        <source>Only the newest %1 are listed. Choose a branch or a period to see others.</source>
        <translation>Nur die neuesten %1 sind gelistet. Wählen Sie einen Zweig oder Zeitraum, um andere zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln closed incident(s)</source>
        <translation>
            <numerusform>%Ln beendete Störung</numerusform>
            <numerusform>%Ln beendete Störungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ConfirmDialog</name>
    <message numerus="yes">
        <source>End %Ln mute(s)?</source>
        <translation>
            <numerusform>%Ln Stummschaltung aufheben?</numerusform>
            <numerusform>%Ln Stummschaltungen aufheben?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Acknowledge %Ln incident(s)?</source>
        <translation>
            <numerusform>%Ln Störung bestätigen?</numerusform>
            <numerusform>%Ln Störungen bestätigen?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ConnectDialog</name>
    <message>
        <source>Connect to a server</source>
        <translation>Mit einem Server verbinden</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>Nur wenn der Server eines verlangt</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>The built-in server keeps running meanwhile.</source>
        <translation>Der eingebaute Server läuft währenddessen weiter.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden …</translation>
    </message>
    <message>
        <source>Keep the token in the desktop&apos;s keychain</source>
        <translation>Token im Schlüsselbund des Desktops aufbewahren</translation>
    </message>
    <message>
        <source>With a viewer&apos;s token you can look, but not act.</source>
        <translation>Mit einem Viewer-Token können Sie zusehen, aber nicht eingreifen.</translation>
    </message>
    <message>
        <source>The one in the keychain</source>
        <translation>Das aus dem Schlüsselbund</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::CopyActions</name>
    <message>
        <source>Copy &amp;Name</source>
        <translation>&amp;Namen kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Value</source>
        <translation>&amp;Wert kopieren</translation>
    </message>
    <message>
        <source>Copy curl Command to &amp;Write</source>
        <translation>curl-Befehl zum S&amp;chreiben kopieren</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Copy &amp;curl Command to Read</source>
        <translation>curl-Befehl zum &amp;Lesen kopieren</translation>
    </message>
    <message>
        <source>Copy Heart&amp;beat URL</source>
        <translation>Heartbeat-U&amp;RL kopieren</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::CopyField</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Dashboard</name>
    <message>
        <source>The demo opens in a window of its own.</source>
        <translation>Die Demo öffnet sich in einem eigenen Fenster.</translation>
    </message>
    <message>
        <source>%1 cannot be started.</source>
        <translation>%1 lässt sich nicht starten.</translation>
    </message>
    <message>
        <source>The built-in server is not running: %1</source>
        <translation>Der eingebaute Server läuft nicht: %1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::DesktopNotifier</name>
    <message>
        <source>Show the Window</source>
        <translation>Fenster zeigen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Still watching. Click this icon to see the window again, or quit from its menu.</source>
        <translation>Die Überwachung läuft weiter. Ein Klick auf dieses Symbol zeigt das Fenster wieder; beenden können Sie über sein Menü.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::DetailsPane</name>
    <message>
        <source>Select a register to see its value, history and events.</source>
        <translation>Wählen Sie ein Register, um Wert, Verlauf und Ereignisse zu sehen.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Set…</source>
        <translation>Setzen …</translation>
    </message>
    <message>
        <source>Hold…</source>
        <translation>Halten …</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Request…</source>
        <translation>Anfragen …</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Events of this register</source>
        <translation>Ereignisse dieses Registers</translation>
    </message>
    <message>
        <source>%1 (gone)</source>
        <translation>%1 (nicht mehr vorhanden)</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::EmptyState</name>
    <message>
        <source>Copy Command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Show All Registers</source>
        <translation>Alle Register zeigen</translation>
    </message>
    <message>
        <source>No registers yet</source>
        <translation>Noch keine Register</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden …</translation>
    </message>
    <message>
        <source>No register matches</source>
        <translation>Kein Register passt</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>Made-up devices, in a window of their own</source>
        <translation>Erfundene Geräte, in einem eigenen Fenster</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Verbinden …</translation>
    </message>
    <message>
        <source>Show a regwatch server that runs elsewhere</source>
        <translation>Einen regwatch-Server zeigen, der anderswo läuft</translation>
    </message>
    <message>
        <source>Heartbeat URL…</source>
        <translation>Heartbeat-URL …</translation>
    </message>
    <message>
        <source>Watch a job or a device that can fetch a URL</source>
        <translation>Einen Job oder ein Gerät überwachen, das eine URL abrufen kann</translation>
    </message>
    <message>
        <source>Or publish one from a terminal, and watch it count down:</source>
        <translation>Oder veröffentlichen Sie eines im Terminal und sehen Sie zu, wie es abläuft:</translation>
    </message>
    <message>
        <source>MQTT…</source>
        <translation>MQTT …</translation>
    </message>
    <message>
        <source>Watch the devices of an MQTT broker</source>
        <translation>Die Geräte eines MQTT-Brokers überwachen</translation>
    </message>
    <message>
        <source>Nothing is silent</source>
        <translation>Nichts ist verstummt</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::EventLogModel</name>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>Some events before this point were lost.</source>
        <translation>Vor dieser Stelle sind Ereignisse verloren gegangen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>the server is too old for that</source>
        <translation>der Server ist dafür zu alt</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::EventPane</name>
    <message>
        <source>Event log</source>
        <translation>Ereignisprotokoll</translation>
    </message>
    <message>
        <source>Filter events by type</source>
        <translation>Ereignisse nach Typ filtern</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Alle Ereignisse</translation>
    </message>
    <message>
        <source>Search names, operators and notes</source>
        <translation>Namen, Operatoren und Notizen suchen</translation>
    </message>
    <message>
        <source>By operators</source>
        <translation>Durch Operatoren</translation>
    </message>
    <message>
        <source>Search the events of %1</source>
        <translation>Ereignisse von %1 durchsuchen</translation>
    </message>
    <message>
        <source>Cannot read older events: %1</source>
        <translation>Ältere Ereignisse sind nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Searching for older events…</source>
        <translation>Ältere Ereignisse werden gesucht …</translation>
    </message>
    <message>
        <source>Far back in the log. Home returns to the newest events.</source>
        <translation>Weit zurück im Protokoll. Pos1 führt zu den neuesten Ereignissen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s). The server keeps no older one.</source>
        <translation>
            <numerusform>%Ln Ereignis. Der Server hat kein älteres.</numerusform>
            <numerusform>%Ln Ereignisse. Der Server hat kein älteres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The newest %Ln event(s). Scroll down for older ones.</source>
        <translation>
            <numerusform>%Ln neuestes Ereignis. Ältere kommen beim Blättern.</numerusform>
            <numerusform>Die neuesten %Ln Ereignisse. Ältere kommen beim Blättern.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ExpectDialog</name>
    <message>
        <source>Paste a column from a spreadsheet</source>
        <translation>Eine Spalte aus einer Tabelle einfügen</translation>
    </message>
    <message>
        <source>Names, one on each line</source>
        <translation>Namen, einer je Zeile</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln Name</numerusform>
            <numerusform>%Ln Namen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Export</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>The server is not connected.</source>
        <translation>Der Server ist nicht verbunden.</translation>
    </message>
    <message>
        <source>Nothing was exported, since the events cannot be read: %1</source>
        <translation>Nichts wurde exportiert, da die Ereignisse nicht lesbar sind: %1</translation>
    </message>
    <message>
        <source>the server is too old for that</source>
        <translation>der Server ist dafür zu alt</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Exporter</name>
    <message>
        <source>Export progress</source>
        <translation>Fortschritt des Exports</translation>
    </message>
    <message>
        <source>Cancel Export</source>
        <translation>Export abbrechen</translation>
    </message>
    <message>
        <source>Export Registers</source>
        <translation>Register exportieren</translation>
    </message>
    <message>
        <source>Export Events</source>
        <translation>Ereignisse exportieren</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>Ein anderer Export läuft noch.</translation>
    </message>
    <message>
        <source>CSV for spreadsheets</source>
        <translation>CSV für Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>%Ln Zeile nach %1 exportiert.</numerusform>
            <numerusform>%Ln Zeilen nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The window had not yet received all registers, so some may be absent.</source>
        <translation>Das Fenster hatte noch nicht alle Register erhalten, daher können einige fehlen.</translation>
    </message>
    <message>
        <source>It has what the window knew at %1, and nothing newer.</source>
        <translation>Er enthält den Stand des Fensters von %1 und nichts Neueres.</translation>
    </message>
    <message>
        <source>A filter was in effect.</source>
        <translation>Ein Filter war wirksam.</translation>
    </message>
    <message>
        <source>The server has lost or retired some events in between. The file says “gap” for them.</source>
        <translation>Der Server hat dazwischen einige Ereignisse verloren oder ausgesondert. In der Datei steht dafür „gap“.</translation>
    </message>
    <message>
        <source>The export may be incomplete</source>
        <translation>Der Export ist vielleicht unvollständig</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::FilterBar</name>
    <message>
        <source>Filter by name</source>
        <translation>Nach Name filtern</translation>
    </message>
    <message>
        <source>A part of the name, or a pattern such as site?.*.temp</source>
        <translation>Ein Teil des Namens oder ein Muster wie site?.*.temp</translation>
    </message>
    <message>
        <source>Filter by value</source>
        <translation>Nach Wert filtern</translation>
    </message>
    <message>
        <source>Filter by state</source>
        <translation>Nach Zustand filtern</translation>
    </message>
    <message>
        <source>A part of the value, or a comparison such as &gt; 30 or battery &lt; 10</source>
        <translation>Ein Teil des Werts oder ein Vergleich wie &gt; 30 oder battery &lt; 10</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Filter by metadata</source>
        <translation>Nach Metadaten filtern</translation>
    </message>
    <message>
        <source>A part of the metadata, or a comparison such as room = cellar</source>
        <translation>Ein Teil der Metadaten oder ein Vergleich wie room = cellar</translation>
    </message>
    <message>
        <source>Filter in %1</source>
        <translation>In %1 filtern</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::FormDialog</name>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>A registry and dashboard for JSON values that expire unless they are refreshed.</source>
        <translation>Registry und Dashboard für JSON-Werte, die ablaufen, wenn sie nicht erneuert werden.</translation>
    </message>
    <message>
        <source>The German and Chinese texts are machine-translated.</source>
        <translation>Die deutschen und chinesischen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Runs on Qt %1.</source>
        <translation>Läuft mit Qt %1.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Format</name>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands, as in &quot;12.3k&quot;.</extracomment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <extracomment>Millions, as in &quot;1.2M&quot;.</extracomment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage, such as &quot;12.5%&quot;.</extracomment>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>All registers</source>
        <translation>Alle Register</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Ohne Alarm</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Abgemeldet</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Set</source>
        <extracomment>An event: the value was set.</extracomment>
        <translation>Gesetzt</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Angefragt</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Unmuted</source>
        <translation>Wieder mit Alarm</translation>
    </message>
    <message>
        <source>by an operator</source>
        <translation>durch einen Operator</translation>
    </message>
    <message>
        <source>time was up</source>
        <translation>Zeit war um</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>last value %1</source>
        <translation>letzter Wert %1</translation>
    </message>
    <message>
        <source>TTL ran out in or after a blind spot</source>
        <translation>TTL verstrichen, während regwatch zeitweise nichts empfing</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>durch %1</translation>
    </message>
    <message>
        <source>to make room</source>
        <translation>um Platz zu schaffen</translation>
    </message>
    <message>
        <source>Not heard</source>
        <translation>Nie gehört</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Verstummt</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>New or back</source>
        <translation>Neu oder zurück</translation>
    </message>
    <message>
        <source>Silent or expired</source>
        <translation>Verstummt oder abgelaufen</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a register</comment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::HeartbeatDialog</name>
    <message>
        <source>Heartbeat URL</source>
        <translation>Heartbeat-URL</translation>
    </message>
    <message>
        <source>Have a job or a device fetch this URL each time it runs. The first fetch creates the register, and you are alerted when the next does not come in time.</source>
        <translation>Lassen Sie einen Job oder ein Gerät diese URL bei jedem Lauf abrufen. Der erste Abruf legt das Register an, und Sie werden alarmiert, wenn der nächste nicht rechtzeitig kommt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Longest silence</source>
        <translation>Längste Stille</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::HistoryView</name>
    <message>
        <source>Select up to eight registers in the table to compare their history.</source>
        <translation>Wählen Sie in der Tabelle bis zu acht Register, um ihren Verlauf zu vergleichen.</translation>
    </message>
    <message>
        <source>History over %1</source>
        <translation>Verlauf über %1</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 Stunde</translation>
    </message>
    <message>
        <source>6 hours</source>
        <translation>6 Stunden</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 Tag</translation>
    </message>
    <message>
        <source>1 week</source>
        <translation>1 Woche</translation>
    </message>
    <message>
        <source>1 month</source>
        <translation>1 Monat</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Go to the present and keep up with it (End)</source>
        <translation>Zur Gegenwart gehen und ihr folgen (Ende)</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Give each line a chart of its own</source>
        <translation>Jeder Linie ein eigenes Diagramm geben</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Choose the registers&apos; fields to plot</source>
        <translation>Die zu zeichnenden Felder der Register wählen</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren …</translation>
    </message>
    <message>
        <source>Export every sample of this period</source>
        <translation>Jeden Messwert dieses Zeitraums exportieren</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>Save PNG…</source>
        <translation>PNG speichern …</translation>
    </message>
    <message numerus="yes">
        <source>Eight is the most: %Ln selected register(s) left out.</source>
        <translation>
            <numerusform>Höchstens acht: %Ln gewähltes Register fehlt.</numerusform>
            <numerusform>Höchstens acht: %Ln gewählte Register fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Zoom: wheel, + and −  ·  Pan: drag, Shift+← and →  ·  Read values: point, ← and →</source>
        <translation>Zoomen: Mausrad, + und −  ·  Verschieben: ziehen, Umschalt+← und →  ·  Ablesen: zeigen, ← und →</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::IncidentModel</name>
    <message>
        <source>Muted</source>
        <translation>Ohne Alarm</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Verstummt</translation>
    </message>
    <message>
        <source>Flapping</source>
        <translation>Flatternd</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>not acknowledged</source>
        <translation>nicht bestätigt</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Seit %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Not heard</source>
        <translation>Nie gehört</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::JsonView</name>
    <message>
        <source>(%1 in all; Copy Value takes the whole)</source>
        <translation>(insgesamt %1; „Wert kopieren“ liefert alles)</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::LiveFeed</name>
    <message>
        <source>The server does not answer.</source>
        <translation>Der Server antwortet nicht.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::MainWindow</name>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Quit and stop the server?</source>
        <translation>Beenden und den Server anhalten?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>The view stands at %1. The server keeps running.</source>
        <translation>Die Ansicht steht auf %1. Der Server läuft weiter.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>It can keep watching from the tray instead.</source>
        <translation>Er kann stattdessen im Systemabschnitt der Leiste weiter überwachen.</translation>
    </message>
    <message>
        <source>To keep a server running without a window, start it with --no-gui.</source>
        <translation>Für einen Server ohne Fenster starten Sie ihn mit --no-gui.</translation>
    </message>
    <message>
        <source>Clients are using the built-in server, and quitting stops it.</source>
        <translation>Clients nutzen den eingebauten Server, und er wird mit beendet.</translation>
    </message>
    <message>
        <source>Keep Watching</source>
        <translation>Weiter überwachen</translation>
    </message>
    <message>
        <source>%1 silent</source>
        <translation>%1 verstummt</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>regwatch manual</source>
        <translation>regwatch-Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::MenuBar</name>
    <message>
        <source>&amp;Register</source>
        <translation>&amp;Register</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About regwatch</source>
        <translation>Ü&amp;ber regwatch</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation>&amp;Verbinden …</translation>
    </message>
    <message>
        <source>Show the &amp;Built-in Server</source>
        <translation>Eingebauten &amp;Server zeigen</translation>
    </message>
    <message>
        <source>Export &amp;Registers…</source>
        <translation>&amp;Register exportieren …</translation>
    </message>
    <message>
        <source>Export &amp;Events…</source>
        <translation>&amp;Ereignisse exportieren …</translation>
    </message>
    <message>
        <source>Save Charts as &amp;PNG…</source>
        <translation>Diagramme als &amp;PNG speichern …</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtern</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Freezes the view. The server keeps running.</source>
        <translation>Friert die Ansicht ein. Der Server läuft weiter.</translation>
    </message>
    <message>
        <source>&amp;All Registers</source>
        <translation>&amp;Alle Register</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung zu&amp;rücksetzen</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the Desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Desktop &amp;Notifications</source>
        <translation>Desktop-&amp;Benachrichtigungen</translation>
    </message>
    <message>
        <source>&amp;Read-only</source>
        <translation>&amp;Nur lesen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>&amp;Incidents</source>
        <translation>&amp;Störungen</translation>
    </message>
    <message>
        <source>New Heart&amp;beat URL…</source>
        <translation>Neue Heartbeat-UR&amp;L …</translation>
    </message>
    <message>
        <source>&amp;Close to the Tray</source>
        <translation>Beim Schließen in der &amp;Leiste bleiben</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Search &amp;Events</source>
        <translation>&amp;Ereignisse durchsuchen</translation>
    </message>
    <message>
        <source>S&amp;ort By</source>
        <translation>&amp;Sortieren nach</translation>
    </message>
    <message>
        <source>Go to the &amp;Table</source>
        <translation>Zur &amp;Tabelle</translation>
    </message>
    <message>
        <source>&amp;Go to the Branches</source>
        <translation>Zu den Zwei&amp;gen</translation>
    </message>
    <message>
        <source>&amp;Server Settings…</source>
        <translation>Ser&amp;vereinstellungen …</translation>
    </message>
    <message>
        <source>S&amp;ilent Registers</source>
        <translation>&amp;Verstummte Register</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::MetricCharts</name>
    <message>
        <source>Expiration ratio</source>
        <translation>Ablaufquote</translation>
    </message>
    <message>
        <source>Registers expired ÷ registers created</source>
        <translation>Abgelaufene ÷ angelegte Register</translation>
    </message>
    <message>
        <source>Last 5 min</source>
        <translation>5 min</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Created and expired</source>
        <translation>Angelegt und abgelaufen</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Those that consumers can read</source>
        <translation>Für Consumer lesbar</translation>
    </message>
    <message>
        <source>Updates and reads</source>
        <translation>Schreiben und Lesen</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Average TTL</source>
        <translation>Mittlere TTL</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>Per second, averaged over %1</source>
        <translation>Pro Sekunde, gemittelt über %1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>server off</source>
        <translation>Server aus</translation>
    </message>
    <message>
        <source>Live registers</source>
        <translation>Aktive Register</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Of the live registers, in seconds</source>
        <translation>Der aktiven Register, in Sekunden</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::MqttPage</name>
    <message>
        <source>The server listens to a broker and tells which devices fall silent. It never publishes.</source>
        <translation>Der Server hört einem Broker zu und meldet, welche Geräte verstummen. Er veröffentlicht nie etwas.</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>Or mqtts://HOST for TLS.</source>
        <translation>Oder mqtts://HOST für TLS.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA-Zertifikat</translation>
    </message>
    <message>
        <source>As PEM, if the system does not trust it</source>
        <translation>Als PEM, falls das System ihm nicht vertraut</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Topics</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>One filter a line, such as zigbee2mqtt/#.</source>
        <translation>Ein Filter pro Zeile, etwa zigbee2mqtt/#.</translation>
    </message>
    <message>
        <source>Shortest TTL</source>
        <translation>Kürzeste TTL</translation>
    </message>
    <message>
        <source>For TTLs that are learned from a topic&apos;s rhythm.</source>
        <translation>Für TTLs, die aus dem Rhythmus eines Topics gelernt werden.</translation>
    </message>
    <message>
        <source>Test Connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>The server connects with these settings, saved or not.</source>
        <translation>Der Server verbindet sich mit diesen Einstellungen, ob gespeichert oder nicht.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden …</translation>
    </message>
    <message>
        <source>Not connected: %1</source>
        <translation>Nicht verbunden: %1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::MqttTtlPage</name>
    <message>
        <source>A TTL given here takes the place of a declared or learned one. The first that matches counts.</source>
        <translation>Eine hier angegebene TTL ersetzt eine gemeldete oder gelernte. Die erste passende gilt.</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>One pattern a line, such as mqtt.garden.* for garden/#.</source>
        <translation>Ein Muster pro Zeile, etwa mqtt.garden.* für garden/#.</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>Such as 30s, 10m, 1h30m or 2d</source>
        <translation>Etwa 30s, 10m, 1h30m oder 2d</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::NetworkPage</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Command for a device</source>
        <translation>Befehl für ein Gerät</translation>
    </message>
    <message>
        <source>Who may reach the built-in server while this window runs it. The choice is kept on this computer alone.</source>
        <translation>Wer den eingebauten Server erreichen darf, solange dieses Fenster ihn betreibt. Die Wahl wird nur auf diesem Rechner gespeichert.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Rechner</translation>
    </message>
    <message>
        <source>Every program on it may do everything.</source>
        <translation>Jedes Programm darauf darf alles.</translation>
    </message>
    <message>
        <source>The network, with tokens</source>
        <translation>Das Netzwerk, mit Token</translation>
    </message>
    <message>
        <source>Every device and program needs a token, on this computer too. Tokens travel unencrypted.</source>
        <translation>Jedes Gerät und Programm braucht ein Token, auch auf diesem Rechner. Token werden unverschlüsselt übertragen.</translation>
    </message>
    <message>
        <source>The network, without tokens</source>
        <translation>Das Netzwerk, ohne Token</translation>
    </message>
    <message>
        <source>Anyone who can reach this computer may read and write registers. Only for a network that you trust.</source>
        <translation>Jeder, der diesen Rechner erreicht, darf Register lesen und schreiben. Nur für ein Netzwerk, dem Sie vertrauen.</translation>
    </message>
    <message>
        <source>Make New Tokens…</source>
        <translation>Neue Token erzeugen …</translation>
    </message>
    <message>
        <source>Replace all tokens?</source>
        <translation>Alle Token ersetzen?</translation>
    </message>
    <message>
        <source>Every device and program is refused until it has its new token.</source>
        <translation>Jedes Gerät und Programm wird abgewiesen, bis es sein neues Token hat.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Copy Viewer&apos;s Token</source>
        <translation>Viewer-Token kopieren</translation>
    </message>
    <message>
        <source>Copy Operator&apos;s Token</source>
        <translation>Operator-Token kopieren</translation>
    </message>
    <message>
        <source>The tokens are in %1, which only you can read.</source>
        <translation>Die Token stehen in %1; nur Sie können diese Datei lesen.</translation>
    </message>
    <message>
        <source>The window is read-only.</source>
        <translation>Das Fenster ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>regwatch was started with --listen, --tokens, --open or --allow-host. These flags win over this page; start it without them to choose here.</source>
        <translation>regwatch wurde mit --listen, --tokens, --open oder --allow-host gestartet. Diese Optionen gehen dieser Seite vor; starten Sie es ohne sie, um hier zu wählen.</translation>
    </message>
    <message>
        <source>These settings do not apply to the demo.</source>
        <translation>Für die Demo gelten diese Einstellungen nicht.</translation>
    </message>
    <message>
        <source>Nothing has changed: %1</source>
        <translation>Nichts wurde geändert: %1</translation>
    </message>
    <message>
        <source>Now a program on this computer can publish a value like this:</source>
        <translation>Derzeit kann ein Programm auf diesem Rechner so einen Wert veröffentlichen:</translation>
    </message>
    <message>
        <source>Now a device can publish a value like this, if no firewall blocks the port:</source>
        <translation>Derzeit kann ein Gerät so einen Wert veröffentlichen, sofern keine Firewall den Port sperrt:</translation>
    </message>
    <message>
        <source>the port must be a number from 1 to 65535</source>
        <translation>der Port muss eine Zahl von 1 bis 65535 sein</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::NoChannelBanner</name>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Set Up a Channel…</source>
        <translation>Kanal einrichten …</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>No channel is set</source>
        <translation>Kein Kanal eingerichtet</translation>
    </message>
    <message>
        <source>When something goes wrong, it shows here, but nobody will be told.</source>
        <translation>Wenn etwas ausfällt, steht es hier, aber niemand wird benachrichtigt.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::OpenIncidents</name>
    <message>
        <source>Open incidents</source>
        <translation>Offene Störungen</translation>
    </message>
    <message>
        <source>Go to &amp;Open Incidents</source>
        <translation>Zu den &amp;offenen Störungen</translation>
    </message>
    <message>
        <source>Show More</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open incident(s)</source>
        <translation>
            <numerusform>%Ln offene Störung</numerusform>
            <numerusform>%Ln offene Störungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Incidents are not known without the server</source>
        <translation>Ohne den Server ist unbekannt, ob es Störungen gibt</translation>
    </message>
    <message>
        <source>No open incidents</source>
        <translation>Keine offenen Störungen</translation>
    </message>
    <message>
        <source>%1 not acknowledged</source>
        <translation>%1 nicht bestätigt</translation>
    </message>
    <message>
        <source>%1 muted</source>
        <translation>%1 stummgeschaltet</translation>
    </message>
    <message>
        <source>only the newest %1 are listed</source>
        <translation>nur die neuesten %1 sind gelistet</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>This replaces: %1</source>
        <translation>Dies ersetzt: %1</translation>
    </message>
    <message>
        <source>Acknowledge…</source>
        <translation>Bestätigen …</translation>
    </message>
    <message>
        <source>+%1 muted</source>
        <translation>+%1 ohne Alarm</translation>
    </message>
    <message>
        <source>Silent, but muted or not yet overdue: %1</source>
        <translation>Verstummt, aber stummgeschaltet oder noch nicht überfällig: %1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ProblemBanners</name>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Retry Now</source>
        <translation>Jetzt versuchen</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Verbinden …</translation>
    </message>
    <message>
        <source>The store is failing</source>
        <translation>Der Speicher ist gestört</translation>
    </message>
    <message numerus="yes">
        <source>%Ln alert(s) waiting: %1</source>
        <translation>
            <numerusform>%Ln Alarm wartet: %1</numerusform>
            <numerusform>%Ln Alarme warten: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stale since %1</source>
        <translation>Veraltet seit %1</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Retrying: %1</source>
        <translation>Neuer Versuch folgt: %1</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Zustellung</translation>
    </message>
    <message>
        <source>A channel is failing</source>
        <translation>Ein Kanal ist gestört</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RefusalList</name>
    <message>
        <source>Refused requests</source>
        <translation>Abgelehnte Anfragen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Absender</translation>
    </message>
    <message>
        <source>HTTP Request</source>
        <translation>HTTP-Anfrage</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>No refused requests</source>
        <translation>Keine abgelehnten Anfragen</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterActions</name>
    <message>
        <source>&amp;New Register…</source>
        <translation>Neues Re&amp;gister …</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu …</translation>
    </message>
    <message>
        <source>Nothing here is muted.</source>
        <translation>Hier ist nichts stummgeschaltet.</translation>
    </message>
    <message>
        <source>That applies to none of the selected registers.</source>
        <translation>Das trifft auf keines der ausgewählten Register zu.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterFacts</name>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Held until</source>
        <translation>Gehalten bis</translation>
    </message>
    <message>
        <source>Provider&apos;s value</source>
        <translation>Provider-Wert</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Angefragt</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Last write</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>%1, restarted by reads</source>
        <translation>%1, Lesen startet sie neu</translation>
    </message>
    <message>
        <source>refresh overdue</source>
        <translation>Erneuerung überfällig</translation>
    </message>
    <message>
        <source>by an operator</source>
        <translation>durch einen Operator</translation>
    </message>
    <message>
        <source>flapping</source>
        <translation>flattert</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>ohne Alarm</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>Erneuerung</translation>
    </message>
    <message>
        <source>none seen yet</source>
        <translation>noch keine gesehen</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>every %1 to %2</source>
        <translation>alle %1 bis %2</translation>
    </message>
    <message>
        <source>close to the TTL</source>
        <translation>nahe an der TTL</translation>
    </message>
    <message>
        <source>slower than the TTL allows</source>
        <translation>zu langsam für die TTL</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>set by an operator</source>
        <translation>von einem Operator gesetzt</translation>
    </message>
    <message>
        <source>Behind the hold</source>
        <translation>Verdeckter Wert</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Zuletzt gesehen</translation>
    </message>
    <message>
        <source>Write refused</source>
        <translation>Schreiben abgelehnt</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Incident #%1</source>
        <translation>Störung #%1</translation>
    </message>
    <message>
        <source>Expected since</source>
        <translation>Erwartet seit</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>none</source>
        <comment>TTL</comment>
        <translation>keine</translation>
    </message>
    <message>
        <source>given in the settings</source>
        <translation>in den Einstellungen angegeben</translation>
    </message>
    <message>
        <source>declared by its device</source>
        <translation>vom Gerät gemeldet</translation>
    </message>
    <message>
        <source>learned from its rhythm</source>
        <translation>aus seinem Rhythmus gelernt</translation>
    </message>
    <message>
        <source>it holds until the device says otherwise</source>
        <translation>gilt, bis das Gerät etwas anderes meldet</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>offline</translation>
    </message>
    <message>
        <source>TTL ran out</source>
        <translation>TTL verstrichen</translation>
    </message>
    <message>
        <source>TTL ends</source>
        <translation>TTL endet</translation>
    </message>
    <message>
        <source>Live since</source>
        <translation>Aktiv seit</translation>
    </message>
    <message>
        <source>its device&apos;s last will ends it</source>
        <translation>der Last Will seines Geräts beendet es</translation>
    </message>
    <message>
        <source>not watched: it has no rhythm so far, and no last will</source>
        <translation>nicht überwacht: bisher kein Rhythmus und kein Last Will</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Zuletzt gesehen</translation>
    </message>
    <message>
        <source>Last update</source>
        <translation>Aktualisiert</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterPane</name>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln register(s)</source>
        <translation>
            <numerusform>%Ln Register</numerusform>
            <numerusform>%Ln Register</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Incident on show</source>
        <translation>Angezeigte Störung</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>Zurück (Esc)</translation>
    </message>
    <message>
        <source>Incident #%1 is closed</source>
        <translation>Störung #%1 ist beendet</translation>
    </message>
    <message>
        <source>%1, as things are now</source>
        <translation>%1, im jetzigen Zustand</translation>
    </message>
    <message>
        <source>Incident #%1</source>
        <translation>Störung #%1</translation>
    </message>
    <message>
        <source>Filter from last time</source>
        <translation>Filter vom letzten Mal</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Saved filters</source>
        <translation>Gespeicherte Filter</translation>
    </message>
    <message>
        <source>Show All Registers</source>
        <translation>Alle Register zeigen</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterTable</name>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterText</name>
    <message>
        <source>%1, late</source>
        <extracomment>A countdown whose refresh is overdue, such as &quot;3 s, late&quot;. Keep it very short.</extracomment>
        <translation>%1, spät</translation>
    </message>
    <message>
        <source>expired %1</source>
        <translation>%1 abgel.</translation>
    </message>
    <message>
        <source>flapping</source>
        <translation>flattert</translation>
    </message>
    <message>
        <source>held</source>
        <translation>gehalten</translation>
    </message>
    <message>
        <source>Consumers see the held value for another %1.</source>
        <translation>Consumer sehen den gehaltenen Wert noch %1.</translation>
    </message>
    <message>
        <source>request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>A change request waits for the provider.</source>
        <translation>Eine Änderungsanfrage wartet auf den Provider.</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>ohne Alarm</translation>
    </message>
    <message>
        <source>It raises no alerts for now.</source>
        <translation>Es löst vorerst keine Alarme aus.</translation>
    </message>
    <message>
        <source>sliding</source>
        <translation>gleitend</translation>
    </message>
    <message>
        <source>Each read restarts its TTL.</source>
        <translation>Jedes Lesen startet seine TTL neu.</translation>
    </message>
    <message>
        <source>Held at: %1</source>
        <translation>Gehalten auf: %1</translation>
    </message>
    <message>
        <source>From the provider: %1</source>
        <translation>Vom Provider: %1</translation>
    </message>
    <message>
        <source>Requested: %1</source>
        <translation>Angefragt: %1</translation>
    </message>
    <message>
        <source>The refresh due at half the TTL is late.</source>
        <translation>Die nach der halben TTL fällige Erneuerung ist verspätet.</translation>
    </message>
    <message>
        <source>Consumers can read it.</source>
        <translation>Consumer können es lesen.</translation>
    </message>
    <message>
        <source>An operator expired it.</source>
        <translation>Ein Operator hat es ablaufen lassen.</translation>
    </message>
    <message>
        <source>Its TTL ran out.</source>
        <translation>Seine TTL ist verstrichen.</translation>
    </message>
    <message>
        <source>Last written at %1</source>
        <translation>Zuletzt geschrieben um %1</translation>
    </message>
    <message>
        <source>Set by an operator: %1</source>
        <translation>Von einem Operator gesetzt: %1</translation>
    </message>
    <message>
        <source>Consumers read an operator&apos;s value; the device is still silent.</source>
        <translation>Gelesen wird der Wert eines Operators; das Gerät ist weiterhin verstummt.</translation>
    </message>
    <message>
        <source>due in %1</source>
        <extracomment>%1 is a countdown such as &quot;59 min&quot; in the first, and an age such as &quot;12 s ago&quot; in the second.</extracomment>
        <translation>fällig in %1</translation>
    </message>
    <message>
        <source>due %1</source>
        <translation>fällig %1</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>Its job reported a failure.</source>
        <translation>Sein Job hat einen Fehlschlag gemeldet.</translation>
    </message>
    <message>
        <source>It breaks the rule “%1”, but has not for long enough.</source>
        <translation>Es verletzt die Regel „%1“, aber noch nicht lange genug.</translation>
    </message>
    <message>
        <source>It no longer breaks the rule “%1”. The incident ends if that lasts.</source>
        <translation>Es verletzt die Regel „%1“ nicht mehr. Bleibt das so, endet die Störung.</translation>
    </message>
    <message>
        <source>It breaks the rule “%1”.</source>
        <translation>Es verletzt die Regel „%1“.</translation>
    </message>
    <message>
        <source>It should exist, but no device has written it yet.</source>
        <translation>Es sollte existieren, aber noch kein Gerät hat es geschrieben.</translation>
    </message>
    <message>
        <source>no TTL</source>
        <translation>keine TTL</translation>
    </message>
    <message>
        <source>It has no TTL, so it does not expire by itself.</source>
        <translation>Es hat keine TTL und läuft daher nicht von selbst ab.</translation>
    </message>
    <message>
        <source>Its device went offline.</source>
        <translation>Sein Gerät ging offline.</translation>
    </message>
    <message>
        <source>ran out %1</source>
        <extracomment>%1 is &quot;just now&quot; or an age such as &quot;12 s ago&quot;.</extracomment>
        <translation>%1 verstrichen</translation>
    </message>
    <message>
        <source>set</source>
        <translation>gesetzt</translation>
    </message>
    <message>
        <source>Its value is an operator&apos;s.</source>
        <translation>Sein Wert stammt von einem Operator.</translation>
    </message>
    <message>
        <source>It keeps falling silent and coming back.</source>
        <translation>Es verstummt immer wieder und kommt zurück.</translation>
    </message>
    <message>
        <source>Its device went offline at %1.</source>
        <translation>Sein Gerät ging um %1 offline.</translation>
    </message>
    <message>
        <source>Its TTL of %2 ran out at %1.</source>
        <translation>Seine TTL von %2 ist um %1 verstrichen.</translation>
    </message>
    <message>
        <source>Its TTL of %2 runs out at %1 unless it is refreshed.</source>
        <translation>Seine TTL von %2 verstreicht ohne Erneuerung um %1.</translation>
    </message>
    <message>
        <source>Its TTL ran out. It stays listed until it is back or dismissed.</source>
        <translation>Seine TTL ist verstrichen. Es bleibt gelistet, bis es zurück oder verworfen ist.</translation>
    </message>
    <message>
        <source>not watched</source>
        <translation>nicht überwacht</translation>
    </message>
    <message>
        <source>No alert will tell if its device dies. The MQTT settings can give it a TTL.</source>
        <translation>Kein Alarm meldet, wenn sein Gerät ausfällt. Die MQTT-Einstellungen können ihm eine TTL geben.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RowFilter</name>
    <message>
        <source>All states</source>
        <translation>Alle Zustände</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Flapping</source>
        <translation>Flatternd</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Request pending</source>
        <translation>Anfrage offen</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Ohne Alarm</translation>
    </message>
    <message>
        <source>Breaks a rule or failed</source>
        <translation>Regel verletzt oder fehlgeschlagen</translation>
    </message>
    <message>
        <source>Not heard</source>
        <translation>Nie gehört</translation>
    </message>
    <message>
        <source>name “%1”</source>
        <translation>Name „%1“</translation>
    </message>
    <message>
        <source>value “%1”</source>
        <translation>Wert „%1“</translation>
    </message>
    <message>
        <source>metadata “%1”</source>
        <translation>Metadaten „%1“</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Verstummt</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RulePreview</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No register matches.</source>
        <translation>Kein Register passt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln register(s) match</source>
        <translation>
            <numerusform>%Ln Register passt</numerusform>
            <numerusform>%Ln Register passen</numerusform>
        </translation>
    </message>
    <message>
        <source>Which of them are stuck shows once the rule is saved.</source>
        <translation>Welche davon hängen, zeigt sich nach dem Speichern der Regel.</translation>
    </message>
    <message>
        <source>Give a condition to see which would fire.</source>
        <translation>Mit einer Bedingung sehen Sie, welche auslösen würden.</translation>
    </message>
    <message>
        <source>None would fire now.</source>
        <translation>Keines würde jetzt auslösen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln would fire now</source>
        <translation>
            <numerusform>%Ln würde jetzt auslösen</numerusform>
            <numerusform>%Ln würden jetzt auslösen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln would fire if this lasts %1</source>
        <translation>
            <numerusform>%Ln würde auslösen, wenn das %1 anhält</numerusform>
            <numerusform>%Ln würden auslösen, wenn das %1 anhält</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RulesPage</name>
    <message>
        <source>A rule opens an incident when a device&apos;s value meets a condition, and closes it when that ends.</source>
        <translation>Eine Regel eröffnet eine Störung, wenn der Wert eines Geräts eine Bedingung erfüllt, und beendet sie, wenn das aufhört.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What alerts will say, such as “too warm”.</source>
        <translation>Was in Alarmen steht, etwa „zu warm“.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Such as “&gt; 30”, “= open”, “battery &lt; 10” for a field, or “unchanged” for a stuck sensor.</source>
        <translation>Etwa „&gt; 30“, „= open“, „battery &lt; 10“ für ein Feld oder „unchanged“ für einen hängenden Sensor.</translation>
    </message>
    <message>
        <source>Lasting</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Such as 30s, 10m, 1h30m or 2d</source>
        <translation>Etwa 30s, 10m, 1h30m oder 2d</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::SaveFilterDialog</name>
    <message>
        <source>Save this filter</source>
        <translation>Diesen Filter speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::SavedFilters</name>
    <message>
        <source>&amp;Saved Filters</source>
        <translation>Gespeicherte &amp;Filter</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Save This Filter…</source>
        <translation>Diesen Filter &amp;speichern …</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::SectionForm</name>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>One pattern a line, as in the name filter: site3.*.temp</source>
        <translation>Ein Muster pro Zeile, wie im Namensfilter: site3.*.temp</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>Außer</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Backups leave secrets out. Type this again.</source>
        <translation>Sicherungen enthalten keine Geheimnisse. Bitte neu eingeben.</translation>
    </message>
    <message>
        <source>Saved, and hidden because it is a secret. Type to replace it.</source>
        <translation>Gespeichert und als Geheimnis verborgen. Zum Ersetzen neu eingeben.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::SectionPage</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>(new)</source>
        <translation>(neu)</translation>
    </message>
    <message>
        <source>There is none yet. Click Add to make one.</source>
        <translation>Noch kein Eintrag. „Hinzufügen“ legt einen an.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Session</name>
    <message>
        <source>The window is read-only.</source>
        <translation>Das Fenster ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The server is not connected.</source>
        <translation>Der Server ist nicht verbunden.</translation>
    </message>
    <message>
        <source>Changing registers takes an operator&apos;s token.</source>
        <translation>Zum Ändern von Registern ist ein Operator-Token nötig.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::SettingsDialog</name>
    <message>
        <source>Server settings</source>
        <translation>Servereinstellungen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>They have not been saved.</source>
        <translation>Sie wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Not saved: somebody else has saved meanwhile. Their changes are now here beside yours; look them over and save again.</source>
        <translation>Nicht gespeichert: Jemand anderes hat inzwischen gespeichert. Diese Änderungen stehen jetzt neben Ihren; prüfen Sie sie und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>The settings cannot be read: %1</source>
        <translation>Die Einstellungen können nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>Not saved: a field needs correcting.</source>
        <translation>Nicht gespeichert: Ein Feld muss korrigiert werden.</translation>
    </message>
    <message>
        <source>The settings are saved.</source>
        <translation>Die Einstellungen sind gespeichert.</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Nichts geändert.</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>Nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>The server is not connected.</source>
        <translation>Der Server ist nicht verbunden.</translation>
    </message>
    <message>
        <source>Seeing and changing the settings takes an operator&apos;s token.</source>
        <translation>Zum Ansehen und Ändern der Einstellungen ist ein Operator-Token nötig.</translation>
    </message>
    <message>
        <source>The settings are for the whole server, and this token is confined to a branch.</source>
        <translation>Die Einstellungen gelten für den ganzen Server, und dieses Token ist auf einen Zweig beschränkt.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen …</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>MQTT TTLs</source>
        <translation>MQTT-TTLs</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::SettingsDraft</name>
    <message>
        <source>Somebody else has removed this meanwhile. Saving brings it back.</source>
        <translation>Jemand anderes hat dies inzwischen entfernt. Speichern stellt es wieder her.</translation>
    </message>
    <message>
        <source>You removed this, but somebody else has changed it meanwhile.</source>
        <translation>Sie haben dies entfernt, aber jemand anderes hat es inzwischen geändert.</translation>
    </message>
    <message>
        <source>Somebody else has cleared this meanwhile.</source>
        <translation>Jemand anderes hat dies inzwischen geleert.</translation>
    </message>
    <message>
        <source>Somebody else has set this to “%1” meanwhile.</source>
        <translation>Jemand anderes hat dies inzwischen auf „%1“ gesetzt.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ShortcutList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Weitere</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::StartDialog</name>
    <message>
        <source>Is regwatch already running?</source>
        <translation>Läuft regwatch bereits?</translation>
    </message>
    <message>
        <source>The built-in server cannot start</source>
        <translation>Der eingebaute Server kann nicht starten</translation>
    </message>
    <message>
        <source>Show That Server</source>
        <translation>Diesen Server zeigen</translation>
    </message>
    <message>
        <source>If a regwatch server is running on port %1 of this computer, this window can show it.</source>
        <translation>Wenn auf Port %1 dieses Rechners ein regwatch-Server läuft, kann dieses Fenster ihn zeigen.</translation>
    </message>
    <message>
        <source>The built-in server can start on a free port, for this computer only. You can then choose its port in the server settings.</source>
        <translation>Der eingebaute Server kann auf einem freien Port starten, nur für diesen Rechner. Seinen Port können Sie dann in den Servereinstellungen wählen.</translation>
    </message>
    <message>
        <source>Use a Free Port</source>
        <translation>Freien Port nehmen</translation>
    </message>
    <message>
        <source>The cause: %1</source>
        <translation>Die Ursache: %1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::StatusLine</name>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden …</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Built-in server at %1</source>
        <translation>Eingebauter Server unter %1</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Nur lesen</translation>
    </message>
    <message>
        <source>Read-only: no operator&apos;s token</source>
        <translation>Nur lesen: kein Operator-Token</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mute(s)</source>
        <translation>
            <numerusform>%Ln Stummschaltung</numerusform>
            <numerusform>%Ln Stummschaltungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln connection(s)</source>
        <translation>
            <numerusform>%Ln Verbindung</numerusform>
            <numerusform>%Ln Verbindungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln open poll(s)</source>
        <translation>
            <numerusform>%Ln offene Abfrage</numerusform>
            <numerusform>%Ln offene Abfragen</numerusform>
        </translation>
    </message>
    <message>
        <source>up %1</source>
        <translation>läuft seit %1</translation>
    </message>
    <message>
        <source>Unmute %1 (%2 left)</source>
        <translation>Stummschaltung von %1 aufheben (noch %2)</translation>
    </message>
    <message>
        <source>token confined to %1</source>
        <translation>Token beschränkt auf %1</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>%1 more: filter the table by the state Muted</source>
        <translation>%1 weitere: Tabelle nach dem Zustand „Ohne Alarm“ filtern</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Target</name>
    <message numerus="yes">
        <source>%Ln register(s)</source>
        <translation>
            <numerusform>%Ln Register</numerusform>
            <numerusform>%Ln Register</numerusform>
        </translation>
    </message>
    <message>
        <source>all registers (%1)</source>
        <translation>alle Register (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln register(s) in %1</source>
        <translation>
            <numerusform>%Ln Register in %1</numerusform>
            <numerusform>%Ln Register in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole branch, including registers that the filter hides.</source>
        <translation>Der ganze Zweig, auch Register, die der Filter verbirgt.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>all registers</source>
        <translation>alle Register</translation>
    </message>
    <message>
        <source>All in the branch that this applies to, including registers that the filter hides.</source>
        <translation>Alle im Zweig, auf die dies zutrifft, auch Register, die der Filter ausblendet.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::TileRow</name>
    <message>
        <source>Registers that consumers can read now.</source>
        <translation>Register, die Consumer jetzt lesen können.</translation>
    </message>
    <message>
        <source>Expiration ratio</source>
        <translation>Ablaufquote</translation>
    </message>
    <message>
        <source>Created / s</source>
        <translation>Angelegt / s</translation>
    </message>
    <message>
        <source>Expired / s</source>
        <translation>Abgelaufen / s</translation>
    </message>
    <message>
        <source>Updates / s</source>
        <translation>Geschrieben / s</translation>
    </message>
    <message>
        <source>Writes by providers per second, over the last ten seconds.</source>
        <translation>Schreibzugriffe von Providern pro Sekunde, über die letzten zehn Sekunden.</translation>
    </message>
    <message>
        <source>Reads / s</source>
        <translation>Gelesen / s</translation>
    </message>
    <message>
        <source>Reads by consumers per second, over the last ten seconds.</source>
        <translation>Lesezugriffe von Consumern pro Sekunde, über die letzten zehn Sekunden.</translation>
    </message>
    <message>
        <source>Average TTL</source>
        <translation>Mittlere TTL</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>%1 since start</source>
        <translation>%1 seit Start</translation>
    </message>
    <message>
        <source>%1 flapping</source>
        <translation>%1 flatternd</translation>
    </message>
    <message>
        <source>%1 in last 5 min</source>
        <translation>%1 in 5 min</translation>
    </message>
    <message>
        <source>grace period %1</source>
        <translation>Karenzzeit %1</translation>
    </message>
    <message>
        <source>+%1 muted</source>
        <translation>+%1 ohne Alarm</translation>
    </message>
    <message>
        <source>Registers expired ÷ registers created, in all. A high ratio points at TTLs that are too short, an unreliable network or failing providers.</source>
        <translation>Abgelaufene ÷ angelegte Register, insgesamt. Eine hohe Quote deutet auf zu kurze TTLs, ein unzuverlässiges Netz oder ausfallende Provider hin.</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>Live registers</source>
        <translation>Aktive Register</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Verstummt</translation>
    </message>
    <message>
        <source>Registers whose TTL ran out and that are neither back nor dismissed. Muted ones are counted apart.</source>
        <translation>Register, deren TTL verstrichen ist und die weder zurück noch verworfen sind. Stummgeschaltete zählen getrennt.</translation>
    </message>
    <message>
        <source>Registers that were new or back, per second, over the last ten seconds.</source>
        <translation>Register, die neu oder zurück waren, pro Sekunde, über die letzten zehn Sekunden.</translation>
    </message>
    <message>
        <source>Registers that fell silent or expired, per second, over the last ten seconds.</source>
        <translation>Verstummte oder abgelaufene Register pro Sekunde, über die letzten zehn Sekunden.</translation>
    </message>
    <message>
        <source>The mean TTL of the live registers.</source>
        <translation>Die mittlere TTL der aktiven Register.</translation>
    </message>
    <message>
        <source>of %1 listed</source>
        <translation>von %1 gelisteten</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::TimeChart</name>
    <message>
        <source>MMM d</source>
        <extracomment>A pattern of QDate::toString(), for a day on the axis of a chart.</extracomment>
        <translation>d. MMM</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Trace</name>
    <message>
        <source>The server was too busy to record every change.</source>
        <translation>Der Server war zu ausgelastet, um jede Änderung aufzuzeichnen.</translation>
    </message>
    <message>
        <source>held</source>
        <translation>gehalten</translation>
    </message>
    <message>
        <source>not watched</source>
        <translation>nicht überwacht</translation>
    </message>
    <message>
        <source>Sliding registers hold sessions, so their values are not recorded.</source>
        <translation>Gleitende Register enthalten Sitzungen, daher werden ihre Werte nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Values over %1 KiB are not recorded.</source>
        <translation>Werte über %1 KiB werden nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Nothing was recorded in this period.</source>
        <translation>In diesem Zeitraum wurde nichts aufgezeichnet.</translation>
    </message>
    <message>
        <source>The value has no number to plot.</source>
        <translation>Der Wert enthält keine Zahl zum Zeichnen.</translation>
    </message>
    <message>
        <source>There are too many outages to show them all. Zoom in to see the earlier ones.</source>
        <translation>Zu viele Ausfälle, um alle zu zeigen. Vergrößern Sie, um die früheren zu sehen.</translation>
    </message>
    <message>
        <source>not watched for %1</source>
        <translation>%1 nicht überwacht</translation>
    </message>
    <message>
        <source>silent %1, muted</source>
        <translation>%1, ohne Alarm</translation>
    </message>
    <message>
        <source>silent %1 so far</source>
        <translation>bisher %1 verstummt</translation>
    </message>
    <message>
        <source>silent %1</source>
        <translation>%1 verstummt</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::TraceSet</name>
    <message>
        <source>No history: %1</source>
        <translation>Kein Verlauf: %1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::UptimeLook</name>
    <message>
        <source>Muted</source>
        <translation>Ohne Alarm</translation>
    </message>
    <message>
        <source>Not watched</source>
        <translation>Nicht überwacht</translation>
    </message>
    <message>
        <source>Availability: %1</source>
        <translation>Verfügbarkeit: %1</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Verstummt</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ValueDialog</name>
    <message>
        <source>Restart the countdown with a TTL of</source>
        <translation>Countdown neu starten mit einer TTL von</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Too large to edit here; it stays as it is</source>
        <translation>Zu groß zum Bearbeiten; bleibt unverändert</translation>
    </message>
    <message>
        <source>New register</source>
        <translation>Neues Register</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Leave empty to hold the present value</source>
        <translation>Leer lassen, um den jetzigen Wert zu halten</translation>
    </message>
    <message>
        <source>A number, true, false, text or any JSON</source>
        <translation>Eine Zahl, true, false, Text oder beliebiges JSON</translation>
    </message>
    <message>
        <source>This register exists: its value will be replaced.</source>
        <translation>Dieses Register gibt es schon: Sein Wert wird ersetzt.</translation>
    </message>
    <message>
        <source>This register is held: consumers see the held value until it is released.</source>
        <translation>Dieses Register wird gehalten: Consumer sehen bis zur Freigabe den gehaltenen Wert.</translation>
    </message>
    <message>
        <source>Null</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>Boolean</source>
        <translation>Wahrheitswert</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line</source>
        <translation>Umschalt+Eingabe beginnt eine neue Zeile</translation>
    </message>
    <message>
        <source>Metadata must be a JSON object, such as %1</source>
        <translation>Metadaten müssen ein JSON-Objekt sein, etwa %1</translation>
    </message>
    <message>
        <source>Expires after a TTL of</source>
        <translation>Läuft ab nach einer TTL von</translation>
    </message>
    <message>
        <source>This register is not live: setting it creates it anew.</source>
        <translation>Dieses Register ist nicht aktiv: Setzen legt es neu an.</translation>
    </message>
    <message>
        <source>This register is not live.</source>
        <translation>Dieses Register ist nicht aktiv.</translation>
    </message>
    <message>
        <source>This register stays silent until its device writes again.</source>
        <translation>Dieses Register bleibt verstummt, bis sein Gerät wieder schreibt.</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ValuePlot</name>
    <message>
        <source>Recent values</source>
        <translation>Letzte Werte</translation>
    </message>
    <message>
        <source>Field to plot</source>
        <translation>Darzustellendes Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln earlier outage(s)</source>
        <translation>
            <numerusform>und %Ln früherer Ausfall</numerusform>
            <numerusform>und %Ln frühere Ausfälle</numerusform>
        </translation>
    </message>
    <message>
        <source>Silent for %1 so far, since %2</source>
        <translation>Bisher %1 verstummt, seit %2</translation>
    </message>
    <message>
        <source>Silent for %1 from %2</source>
        <translation>%1 verstummt ab %2</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Workspace</name>
    <message>
        <source>&amp;Headline Figures</source>
        <translation>&amp;Kennzahlen</translation>
    </message>
    <message>
        <source>&amp;Branches</source>
        <translation>&amp;Zweige</translation>
    </message>
    <message>
        <source>&amp;Charts and Events</source>
        <translation>D&amp;iagramme und Ereignisse</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>&amp;Details</translation>
    </message>
    <message>
        <source>That register is gone.</source>
        <translation>Dieses Register gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Verfügbarkeit</translation>
    </message>
</context>
</TS>
