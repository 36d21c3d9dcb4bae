#include "support/launch/sandbox.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <set>

#include "support/io/failure.h"
#include "support/launch/process.h"

namespace reversi {
namespace {

namespace fs = std::filesystem;

/// Canonical paths.
using Paths = std::set<std::string>;

void add_if_there(Paths& paths, const fs::path& path) {
  std::error_code error;
  if (const fs::path real = fs::canonical(path, error); !error) paths.insert(real);
}

/// A compiler in PREFIX/bin needs its neighbours, but PREFIX itself may be someone's home.
void add_installation(Paths& paths, const fs::path& program) {
  add_if_there(paths, program);
  if (program.parent_path().filename() != "bin") return;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(program.parent_path().parent_path(), error)) {
    const std::string name = entry.path().filename();
    const bool is_for_target = name.find("-linux-") != std::string::npos;
    if (is_for_target || name == "bin" || name == "include" || name == "lib" || name == "lib64" || name == "libexec") {
      add_if_there(paths, entry.path());
    }
  }
}

bool holds(const std::string& folder, const std::string& path) { return path.starts_with(folder + '/'); }

/// Landlock can only allow. So a folder that holds a secret gives way to its other entries.
void add_around(const std::string& path, const Paths& secrets, std::vector<std::string>& readable) {
  if (std::none_of(secrets.begin(), secrets.end(), [&](const std::string& secret) { return holds(path, secret); })) {
    return readable.push_back(path);
  }
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
    if (!entry.is_symlink(error) && !secrets.contains(entry.path())) add_around(entry.path(), secrets, readable);
  }
}

std::vector<std::string> readable_paths(const std::vector<std::string>& tools, const std::vector<std::string>& hidden) {
  Paths paths;
  for (const char* path : {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store",
                           "/home/linuxbrew/.linuxbrew", "/etc/clang", "/etc/ld.so.conf", "/etc/ld.so.conf.d",
                           "/etc/ld.so.cache", "/dev/zero", "/dev/random", "/dev/urandom"}) {
    add_if_there(paths, path);
  }
  for (const std::string& tool : tools) {
    std::error_code error;
    add_installation(paths, fs::path(locate_program(tool)).lexically_normal());
    add_installation(paths, fs::canonical(locate_program(tool), error));
  }
  Paths secrets;
  for (const std::string& secret : hidden) add_if_there(secrets, secret);
  add_if_there(secrets, scratch_root());
  if (const char* home = std::getenv("HOME")) add_if_there(secrets, home);
  std::vector<std::string> readable;
  for (const std::string& path : paths) add_around(path, secrets, readable);
  return readable;
}

/// What goes wrong with a program that cannot fail, or nothing.
std::string trouble_in(const Sandbox& sandbox, const ScratchFolder& folder) try {
  Launch launch = launch_of({"/bin/sh", &sandbox}, {"-c", "kill -0 $$ && : > trial"}, folder);
  launch.seconds = 60;
  const Ending ending = Process(launch).finish();
  return ending.is_clean() ? "" : "a confined shell " + ending.describe();
} catch (const Failure& failure) {
  return failure.what();
}

}  // namespace

Sandbox::Sandbox(SandboxMode mode, const std::vector<std::string>& tools, const std::vector<std::string>& secrets) {
  if (mode == SandboxMode::kOff) return;
  readable_ = readable_paths(tools, secrets);
  const std::string trouble = trouble_in(*this, ScratchFolder());
  if (trouble.empty()) return;
  if (mode == SandboxMode::kOn) {
    throw Failure("there is no sandbox: " + trouble +
                  "\nTo run the code all the same, with your rights and in reach of your files, add --sandbox off.");
  }
  readable_.clear();
  warning_ = "reversi: warning: submissions run with your rights and without a sandbox: " + trouble + '\n';
}

}  // namespace reversi
