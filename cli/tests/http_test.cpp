// What a browser never asks. web/tests/serve.spec.ts has the rest.

#include "cli/http/response.hpp"
#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

TEST(Http, AnswersOddRequests) {
  const http::Site site{{"/", {"text/html", "0123456789"}}};
  struct Case {
    std::string request, status, body;
  };
  for (const auto& [request, status, body] : std::vector<Case>{
           {"GET /?game=connect4 HTTP/1.1", "200", "0123456789"},
           {"HEAD / HTTP/1.1", "200", ""},
           {"POST / HTTP/1.1", "405", ""},
           {"", "400", ""},
           {"GET /", "400", ""},
           {"GET / HTTP/1.1\r\nRANGE:  bytes=2-3", "206", "23"},
           {"GET / HTTP/1.1\r\nRange: bytes=8-99999999999999999999", "206", "89"},
           {"GET / HTTP/1.1\r\nRange: bytes=99999999999999999999-", "416", ""},
           {"GET / HTTP/1.1\r\nRange: bytes=-0", "416", ""},
           {"GET / HTTP/1.1\r\nRange: bytes=5-2", "200", "0123456789"},
           {"GET / HTTP/1.1\r\nRange: bytes=-", "200", "0123456789"},
       }) {
    const http::Response response = http::respond(site, request + "\r\n\r\n");
    EXPECT_THAT(response.head, StartsWith("HTTP/1.1 " + status)) << request;
    EXPECT_EQ(response.body, body) << request;
  }
}

}  // namespace
}  // namespace oxo::cli
