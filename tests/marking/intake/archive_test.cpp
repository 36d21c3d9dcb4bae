#include <algorithm>

#include "marking/intake/packing.h"
#include "marking/intake/roster.h"
#include "marking/intake/zip.h"
#include "support/io/failure.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace marking;

using testing::HasSubstr;

constexpr const char* kStored = "zip:compression=store";

/// The students' names, or why the download is refused.
std::string class_in(const std::string& bytes) try {
  const TempDir folder;
  return joined(intake::read_roster({folder.write("class", bytes)}).students, " ", std::mem_fn(&intake::Student::name));
} catch (const Failure& failure) {
  return failure.what();
}

std::string work_in(const std::string& bytes) {
  const TempDir folder;
  return summary(intake::load_submission(folder.write("w.zip", bytes)));
}

/// Overwrites a field of the first entry, in its local header and in the central directory, where it lies 2 further.
std::string patched(std::string zip, std::size_t offset, std::string_view field) {
  zip.replace(offset, field.size(), field);
  return zip.replace(zip.find("PK\1\2") + offset + 2, field.size(), field);
}

struct FormatCase {
  const char* name;
  const char* options;
  Choice format;
  Choice filter = archive_write_add_filter_none;
};

class Formats : public testing::TestWithParam<FormatCase> {
 protected:
  static std::string pack(const Files& files) {
    return packed(files, GetParam().options, GetParam().format, GetParam().filter);
  }
};

TEST_P(Formats, HoldAClassOrOneStudentsWork) {
  EXPECT_EQ(class_in(pack({{"Zoë/r.c", "z"}, {"学生/r.c", "x"}})), "Zoë 学生");
  EXPECT_EQ(work_in(pack({{"./game/", ""}, {"./game/r.c", "int a;"}, {"./game/é.h", ""}})), "r.c=int a; é.h");
}

TEST_P(Formats, CutAnywhereLoseNoOneInSilence) {
  const std::string whole = pack({{"a/r.c", "a"}, {"b/w.zip", packed({{"r.c", "b"}})}, {"c/r.c", "c"}});
  // Steps that reach every block of a tar, and the very end of a zip inside a zip.
  const std::size_t step = whole.size() > 2048 ? 256 : 16;
  std::vector<std::size_t> sizes{std::min(whole.find("PK\5\6"), whole.size() - 23) + 22};
  for (std::size_t size = step; size < whole.size(); size += step) sizes.push_back(size);
  for (const std::size_t size : sizes) {
    EXPECT_THAT(class_in(whole.substr(0, size)), testing::AnyOf(HasSubstr("damaged"), "a b c")) << size;
  }
}

INSTANTIATE_TEST_SUITE_P(
    Archive, Formats,
    testing::Values(FormatCase{"Zip", "", archive_write_set_format_zip},
                    FormatCase{"Stored", kStored, archive_write_set_format_zip},
                    FormatCase{"Zip64", "zip:zip64", archive_write_set_format_zip},
                    FormatCase{"SevenZip", "7zip:compression=bzip2", archive_write_set_format_7zip},
                    FormatCase{"Tar", "", archive_write_set_format_pax_restricted},
                    FormatCase{"TarGz", "", archive_write_set_format_pax_restricted, archive_write_add_filter_gzip},
                    FormatCase{"TarBz2", "", archive_write_set_format_pax_restricted, archive_write_add_filter_bzip2},
                    FormatCase{"TarXz", "xz:compression-level=0", archive_write_set_format_pax_restricted,
                               archive_write_add_filter_xz}),
    kCaseName);

TEST(Archive, OneBadByteOrAPasswordRefusesAClassButOnlyOneStudent) {
  const Files files{{"a/report.pdf", "pages"}, {"a/r.c", "a"}, {"b/r.c", "b"}};
  std::string spoilt = packed(files, kStored);
  spoilt[spoilt.find("pages")] = 'P';
  const std::pair<std::string, const char*> rows[] = {
      {spoilt, "is cut short or damaged"},
      {packed(files, "zip:encryption=traditional"), "is locked with a password"},
      {packed(files, "zip:encryption=aes256"), "is locked with a password"},
      {"int main;", "is no zip"},
  };
  for (const auto& [bytes, reason] : rows) {
    SCOPED_TRACE(formatted("{} bytes, which should give: {}", bytes.size(), reason));
    EXPECT_THAT(class_in(bytes), HasSubstr(reason));
    EXPECT_THAT(work_in(bytes), HasSubstr(reason));
    EXPECT_EQ(class_in(packed({{"x/w.zip", bytes}, {"y/r.c", ""}})), "x y");
  }
}

TEST(Archive, AMethodThatCannotBeReadIsNotCalledDamage) {
  constexpr std::size_t kMethod = 8;
  const std::string deflate64 = patched(packed({{"r.c", "x"}}), kMethod, "\x09");
  EXPECT_THAT(work_in(deflate64), HasSubstr("w.zip is packed by a method that cannot be read here"));
  EXPECT_THAT(class_in(deflate64), HasSubstr("is packed by a method that cannot be read here"));
}

TEST(Archive, OneOddNameLosesNoOtherFile) {
  const auto renamed = [](const Files& files, const std::string& from, const std::string& to) {
    std::string zip = packed(files);
    for (std::size_t at = 0; (at = zip.find(from)) != std::string::npos;) zip.replace(at, from.size(), to);
    return zip;
  };
  // The first claims to be UTF-8. The second is Shift JIS, and its second byte is a backslash.
  EXPECT_THAT(work_in(renamed({{"é.txt", "x"}, {"r.c", "a"}}, "é.txt", "l\xf6.txt")), testing::StartsWith("r.c=a"));
  EXPECT_EQ(work_in(renamed({{"XX.c", "a"}}, "XX.c", "\x95\\.c")), "\x95\\.c=a");
}

std::string little(std::size_t number, int bytes) {
  std::string text;
  for (; bytes-- > 0; number >>= 8U) text += static_cast<char>(number & 0xffU);
  return text;
}

std::uint32_t crc32(const std::string& bytes) {
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * 0xedb88320);
  }
  return ~crc;
}

/// Stored files in the format of RAR 2 to 4, which libarchive cannot write.
std::string rarred(const Files& files) {
  const auto block = [&](int kind, int flags, const std::string& fields) {
    const std::string head = little(kind, 1) + little(flags, 2) + little(fields.size() + 7, 2) + fields;
    return little(crc32(head), 2) + head;
  };
  std::string rar = "Rar!\x1a\x07" + little(0, 1) + block(0x73, 0, little(0, 6));
  for (const auto& [name, text] : files) {
    const std::string size = little(text.size(), 4);
    rar += block(0x74, 0x8000,
                 formatted("{0}{0}\2{1}{2}\x14\x30{3}{4}{5}", size, little(crc32(text), 4), little(0x50210000, 4),
                           little(name.size(), 2), little(0x20, 4), name));
    rar += text;
  }
  return rar + block(0x7b, 0, "");
}

/// The same for RAR 5, where every number here is below 128 and so takes one byte.
std::string rarred5(const Files& files, const std::string& extra = "") {
  const auto block = [](const std::string& fields) {
    const std::string head = little(fields.size(), 1) + fields;
    return little(crc32(head), 4) + head;
  };
  std::string rar = "Rar!\x1a\x07" + little(1, 2) + block(little(1, 3));
  for (const auto& [name, text] : files) {
    rar +=
        block(formatted("\2{5}{0}\4{0} {1}{2}{3}{4}{6}", little(text.size(), 1), little(crc32(text), 4), little(0, 2),
                        little(name.size(), 1), name, extra.empty() ? "\2" : '\3' + little(extra.size(), 1), extra));
    rar += text;
  }
  return rar + block(little(5, 3));
}

TEST(Archive, ARarIsReadAndIsCalledDamagedWhenCut) {
  const Files files{{"a.c", "int a;"}, {"b.c", "int b;"}, {"c.c", "int c;"}};
  for (const auto& [version, whole] : {std::pair(4, rarred(files)), std::pair(5, rarred5(files))}) {
    EXPECT_EQ(work_in(whole), "a.c=int a; b.c=int b; c.c=int c;") << "RAR " << version;
    EXPECT_EQ(class_in(whole), "a b c") << "RAR " << version;
    EXPECT_EQ(class_in(whole + std::string(100, '\0')), "a b c") << "RAR " << version << " with trailing bytes";
    for (std::size_t size = 1; size < whole.size(); ++size) {
      // The end block of a RAR 4 is optional, so one that stops right after a file is sound.
      const std::string cut = whole.substr(0, size);
      const std::size_t last = cut.rfind("int ");
      const bool is_sound = version == 4 && last != std::string::npos && last == size - 6;
      EXPECT_THAT(class_in(cut), HasSubstr(is_sound ? std::string("a b c", 2 * (cut[size - 2] - 'a') + 1) : "damaged"))
          << "RAR " << version << " cut at " << size;
    }
  }
}

TEST(Archive, ARar5WithAPasswordIsCalledThat) {
  // Each record in a header's extra area has a size and a type. Type 1 is for encryption, and 9 means nothing.
  EXPECT_EQ(work_in(rarred5({{"r.c", "int a;"}}, "\2\x09x\2\1x")), "w.zip is locked with a password");
  EXPECT_EQ(work_in(rarred5({{"r.c", "int a;"}}, "\2\x09\1")), "r.c=int a;");
}

TEST(Archive, ATarWithADamagedHeaderIsRefusedAndNotReadAround) {
  std::string tar = packed({{"old/r.c", "old"}, {"r.c", "new"}, {"z.h", ""}}, "", archive_write_set_format_ustar);
  constexpr std::size_t kSecondHeader = 1024;
  tar[kSecondHeader] = 'R';
  EXPECT_THAT(work_in(tar), HasSubstr("is cut short or damaged"));
  EXPECT_THAT(class_in(tar), HasSubstr("is cut short or damaged"));
}

TEST(Archive, ASizePastTheLimitIsRefusedUnread) {
  constexpr std::size_t kUnpackedSize = 22;
  EXPECT_EQ(work_in(patched(packed({{"r.c", "x"}}), kUnpackedSize, "\1\1\1\x7f")),
            "w.zip unpacks to more than 1024 MiB");
}

TEST(Archive, HoldsALimitedNumberOfFiles) {
  EXPECT_EQ(work_in(packed(Files(10'001, {"d/", ""}), kStored)), "w.zip holds more than 10000 files");
}

TEST(Archive, NestsThreeDeep) {
  const std::string three = packed({{"b.zip", packed({{"c.zip", packed({{"r.c", ""}})}})}});
  EXPECT_EQ(work_in(three), "r.c");
  EXPECT_EQ(work_in(packed({{"a.zip", three}})), "w.zip/a.zip/b.zip/c.zip lies inside 3 other archives");
}

TEST(Archive, NoNameLeadsOutside) {
  EXPECT_EQ(work_in(packed({{"/r.c", ""}, {"..\\..\\lib\\x.c", ""}})), "lib/x.c r.c");
}

TEST(Zip, IsWrittenWithUtf8NamesModesAndNoDate) {
  const intake::FileToZip files[] = {{"Zoë_1/é.txt", "text", false}, {"run", std::string(100'000, '\0'), true}};
  const std::string zip = intake::zip_of(files);
  // The format's specification: bit 11 of the flags says UTF-8, and the time and date of 1 January 1980 are 0 and 0x21.
  EXPECT_NE(zip.at(7) & 8, 0);
  EXPECT_EQ(zip.substr(10, 4), std::string("\0\0\x21\0", 4));
  EXPECT_EQ(zip.substr(30, files[0].name.size()), files[0].name);
  const TempDir folder;
  const std::vector<intake::FileToZip> read = intake::files_in_zip(folder.write("z", zip));
  ASSERT_EQ(read.size(), 2U);
  for (const std::size_t index : {0, 1}) {
    SCOPED_TRACE(files[index].name);
    EXPECT_EQ(read[index].name + read[index].bytes, files[index].name + files[index].bytes);
    EXPECT_EQ(read[index].executable, files[index].executable);
  }
  EXPECT_TRUE(intake::files_in_zip(folder.write("cut", zip.substr(0, 60))).empty());
}

}  // namespace
}  // namespace reversi::test
