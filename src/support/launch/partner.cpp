#include "support/launch/partner.h"

#include <fcntl.h>

#include <algorithm>
#include <array>

#include "support/io/failure.h"
#include "support/io/system.h"
#include "support/launch/programs.h"

namespace reversi {
namespace {

constexpr std::size_t kBlockBytes = 4096;

Launch launch_of_partner(const std::vector<std::string>& arguments, Descriptor& input) {
  if (const auto flaw = flaw_of_script(arguments[0]))
    throw Failure("cannot run " + visible(arguments[0]) + ": " + *flaw);
  const std::array<int, 2> ends = open_pipe();
  input = Descriptor(ends[1]);
  fcntl(input.number(), F_SETFL, O_NONBLOCK);
  return {.arguments = arguments, .input = Descriptor(ends[0]), .role = Launch::Role::kPartner};
}

}  // namespace

Partner::Partner(const std::vector<std::string>& arguments)
    : launch_(launch_of_partner(arguments, input_)), child_(launch_) {
  if (child_.id() == 0) throw system_failure("run", arguments[0], child_.ending().code);
}

void Partner::send(std::string_view text) {
  while (write(input_.number(), text.data(), text.size()) < 0 && errno == EINTR) {
  }
}

std::optional<std::string> Partner::read_line(std::chrono::milliseconds patience) {
  const auto has_line = [this] {
    return unread_.find('\n') != std::string::npos || unread_.size() >= kBlockBytes ||
           (child_.has_hung_up() && !unread_.empty());
  };
  if (!has_line()) receive(patience);
  if (!has_line()) return std::nullopt;
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

std::optional<std::string> Partner::end() {
  using namespace std::chrono_literals;
  if (child_.id() == 0) return std::nullopt;
  input_ = Descriptor();
  const auto deadline = std::chrono::steady_clock::now() + 500ms;
  while (!child_.has_exited() && std::chrono::steady_clock::now() < deadline) {
    receive(1ms);
    unread_.clear();
  }
  const bool has_exited = child_.has_exited();
  child_.end();
  return has_exited ? std::optional(child_.ending().describe()) : std::nullopt;
}

std::string Partner::last_error() const {
  constexpr std::size_t kMostBytes = 300;
  std::string text = child_.ending().errors;
  text.erase(text.find_last_not_of("\r\n") + 1);
  return text.substr(std::max(text.rfind('\n') + 1, text.size() - std::min(text.size(), kMostBytes)));
}

void Partner::receive(std::chrono::milliseconds patience) {
  std::array<char, kBlockBytes> block;
  child_.wait(patience);
  unread_.append(block.data(), child_.read(block));
}

}  // namespace reversi
