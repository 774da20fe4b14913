#include "core/http/framer.h"
#include "tests/support/test_suite.h"

#include <random>

using namespace regwatch;

class FramerTest : public QObject {
    Q_OBJECT

private slots:
    /// The model is the list that the stream was made from.
    void findsTheSameRequestsHoweverTheBytesAreSplit()
    {
        std::mt19937 random(11);
        const auto pick = [&](size_t count) { return size_t(random() % count); };
        for (int round = 0; round < 300; ++round) {
            std::vector<std::pair<std::string, std::string>> sent;
            std::string stream;
            for (size_t left = 1 + pick(6); left > 0; --left) {
                std::string body(pick(2) ? pick(20) : pick(round % 30 ? 2000 : 100'000), ' ');
                std::ranges::generate(body, [&] { return "\r\n0G :"[pick(6)]; });
                const std::string& query = sent.emplace_back(std::to_string(random()), body).first;
                const std::string end = pick(4) ? "\r\n" : "\n";
                stream.append(pick(5) ? "" : end)
                    .append("PUT /x?" + query)
                    .append(" HTTP/1.1" + end)
                    .append("Host: h" + end);
                if (pick(2)) {
                    stream.append("content-length:" + std::to_string(body.size()))
                        .append(end + end)
                        .append(body);
                    continue;
                }
                stream.append("Transfer-Encoding: chunked").append(end + end);
                for (size_t at = 0; at < body.size();) {
                    const std::string chunk = body.substr(at, 1 + pick(300));
                    stream += QByteArray::number(qulonglong(chunk.size()), 16).toStdString();
                    stream += (pick(4) ? "\r\n" : " ;a=b\r\n") + chunk + "\r\n";
                    at += chunk.size();
                }
                stream += pick(3) ? "0\r\n\r\n" : "0\r\nTrailer: 1\r\n\r\n";
            }

            http::Framer framer;
            decltype(sent) found;
            const size_t largestPiece = size_t(1) << pick(18);
            for (size_t at = 0; at < stream.size();) {
                const std::string_view piece = std::string_view(stream).substr(at, 1 + pick(largestPiece));
                at += piece.size();
                framer.append(piece);
                while (framer.head() && framer.body()) {
                    found.emplace_back(framer.head()->query, *framer.body());
                    framer.next();
                }
            }
            QVERIFY2(found == sent, QByteArray::number(round));
            QVERIFY(framer.isIdle());
            QVERIFY(framer.heldBytes() < 4096);
        }
    }
};

REGWATCH_TEST(FramerTest)
#include "framer_test.moc"
