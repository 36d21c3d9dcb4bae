#include "marking/gradebook/gradescope/kit.h"

#include <unistd.h>

#include "gradebook_text.h"
#include "marking/intake/zip.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

bool is_kit(const std::string& path) {
  return joined(intake::files_in_zip(path), " ", std::mem_fn(&intake::FileToZip::name)) ==
         "setup.sh run_autograder rubric.toml reversi";
}

}  // namespace

void write_gradescope_kit(const std::string& path, const std::string& program, const std::string& rubric) {
  const intake::FileToZip files[] = {{"setup.sh", std::string(embedded::kSetup), true},
                                     {"run_autograder", std::string(embedded::kRunAutograder), true},
                                     {"rubric.toml", rubric, false},
                                     {"reversi", read_file(program), true}};
  if (const auto reason = why_unfit_for_gradescope(files[3].bytes)) {
    throw Failure(
        formatted("this program cannot run on Gradescope: {}\n"
                  "Make the kit with one that was built on Ubuntu 22.04 or Debian 12, for x86-64.",
                  *reason));
  }
  // The download of the class is a zip too, and an easy one to name by mistake.
  if (access(path.c_str(), F_OK) == 0 && !is_kit(path)) {
    throw Failure(formatted("{} exists and is not a kit of ours; name another file", visible(path)));
  }
  write_file(path, intake::zip_of(files));
}

}  // namespace reversi::marking::gradebook
