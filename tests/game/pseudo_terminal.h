#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <string>
#include <utility>

#include "helpers/paths.h"
#include "helpers/process.h"
#include "support/io/failure.h"

namespace reversi::test {

/// The program under test, running in an 80x24 xterm of which the test holds the other end.
class PseudoTerminal {
 public:
  explicit PseudoTerminal(const Arguments& arguments, const Arguments& environment = {})
      : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
    if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0) throw system_failure("open", "a terminal");
    slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY | O_CLOEXEC);
    set_size(80, 24);
    // A test run in the background inherits SIGINT and SIGQUIT as ignored.
    Arguments command{"env", "-i", "--default-signal", "TERM=xterm-256color", "LANG=C.UTF-8"};
    command.insert(command.end(), environment.begin(), environment.end());
    command.push_back(program_path());
    command.insert(command.end(), arguments.begin(), arguments.end());
    process_ = start(command, slave_, slave_, slave_);
  }
  PseudoTerminal(const PseudoTerminal&) = delete;
  PseudoTerminal& operator=(const PseudoTerminal&) = delete;
  ~PseudoTerminal() {
    if (process_ != 0 && kill(process_, SIGKILL) == 0) waitpid(process_, nullptr, 0);
    close(slave_);
    hang_up();
  }

  [[nodiscard]] const std::string& output() const { return output_; }

  void type(const std::string& keys) const {
    if (write(master_, keys.data(), keys.size()) < 0) throw system_failure("write", "the terminal");
  }
  void send(int signal) const { kill(process_, signal); }
  void hang_up() { close(std::exchange(master_, -1)); }

  void resize(unsigned short columns, unsigned short rows) const {
    set_size(columns, rows);
    send(SIGWINCH);
  }

  /// True while the terminal echoes and edits lines, as a shell needs.
  [[nodiscard]] bool is_restored() const {
    termios modes{};
    return tcgetattr(slave_, &modes) == 0 && (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0;
  }

  /// Waits until the screen has `text`. ncurses sends only what changed, so this keeps asking for all of it by Ctrl-L.
  [[nodiscard]] bool shows(const std::string& text) {
    const std::size_t from = output_.size();
    for (int attempt = 0; attempt < kAttempts && output_.find(text, from) == std::string::npos; ++attempt) {
      if (!read_some() && !is_restored()) type("\f");
    }
    return output_.find(text, from) != std::string::npos;
  }

  /// The exit code as a shell gives it, or -1 if the program does not end.
  [[nodiscard]] int finish() {
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
      siginfo_t info{};
      waitid(P_PID, process_, &info, WEXITED | WNOHANG | WNOWAIT);
      if (!read_some() && info.si_pid != 0) return wait_for(std::exchange(process_, 0)).exit_code;
    }
    return -1;
  }

 private:
  static constexpr int kAttempts = 1500;

  void set_size(unsigned short columns, unsigned short rows) const {
    const winsize size{rows, columns, 0, 0};
    ioctl(master_, TIOCSWINSZ, &size);
  }

  bool read_some() {
    pollfd request{master_, POLLIN, 0};
    std::array<char, 65536> block;
    const ssize_t count = poll(&request, 1, 20) > 0 ? read(master_, block.data(), block.size()) : 0;
    if (count > 0) output_.append(block.data(), count);
    return count > 0;
  }

  int master_;
  int slave_ = -1;
  pid_t process_ = 0;
  std::string output_;
};

}  // namespace reversi::test
