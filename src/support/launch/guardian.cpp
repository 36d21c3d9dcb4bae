#include "support/launch/guardian.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <set>
#include <string>
#include <utility>

#include "support/io/failure.h"
#include "support/io/system.h"
#include "support/launch/scratch.h"

namespace reversi {
namespace {

int guardians_ear = -1;

/// That a group or a folder has come or gone. It is so small that a pipe never splits it.
struct News {
  pid_t group = 0;
  std::array<char, 19> folder{};  ///< Its last name, if there is no group.
  bool is_gone = false;
};

void tell_guardian(const News& news) noexcept {
  [[maybe_unused]] const ssize_t written = write(guardians_ear, &news, sizeof news);
}

void tell_of_folder(std::string_view path, bool is_gone) noexcept {
  News news{0, {}, is_gone};
  const std::string_view name = path.substr(path.rfind('/') + 1);
  name.copy(news.folder.data(), news.folder.size() - 1);
  tell_guardian(news);
}

template <class Thing>
void take_note(std::set<Thing>& things, Thing thing, bool is_gone) {
  if (is_gone) {
    things.erase(thing);
  } else {
    things.insert(std::move(thing));
  }
}

/// The pipe ends when the checker does.
[[noreturn]] void keep_watch(int pipe, const std::string& root) noexcept {
  setsid();
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (stream != pipe) close(stream);
  }
  std::set<pid_t> groups;
  std::set<std::string> folders;
  for (;;) {
    News news;
    const ssize_t count = read(pipe, &news, sizeof news);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) break;
    if (news.group != 0) {
      take_note(groups, news.group, news.is_gone);
    } else if (news.folder[0] != '\0') {
      take_note(folders, root + '/' + news.folder.data(), news.is_gone);
    }
  }
  for (const pid_t group : groups) kill(-group, SIGKILL);
  // A program may write one more file while it is dying.
  for (int tries = 0; tries < 20 && !folders.empty(); ++tries) {
    if (tries > 0) poll(nullptr, 0, 100);
    std::erase_if(folders, remove_folder);
  }
  _exit(0);
}

}  // namespace

void start_guardian() {
  if (guardians_ear >= 0) return;
  const std::string root = scratch_root();
  const std::array<int, 2> ends = open_pipe();
  const pid_t guardian = fork();
  if (guardian < 0) throw system_failure("start", "a process");
  if (guardian == 0) {
    close(ends[1]);
    keep_watch(ends[0], root);
  }
  // The reading end stays open here too, so that a guardian's death neither raises SIGPIPE nor makes us wait.
  guardians_ear = ends[1];
  fcntl(guardians_ear, F_SETFL, O_NONBLOCK);
}

void guard_group(pid_t group) noexcept { tell_guardian({group, {}, false}); }

void release_group(pid_t group) noexcept { tell_guardian({group, {}, true}); }

void guard_folder(std::string_view path) noexcept { tell_of_folder(path, false); }

void release_folder(std::string_view path) noexcept { tell_of_folder(path, true); }

}  // namespace reversi
