#include <gmock/gmock.h>

#include "core/text/unicode.hpp"

namespace qd {
namespace {

TEST(LetterCase, TurkishKeepsTheDotOfEachI) {
    EXPECT_EQ(toUtf8(upperCase(U"ılık iklim", Casing::Turkish)), "ILIK İKLİM");
    EXPECT_EQ(toUtf8(lowerCase(U"ILIK İKLİM", Casing::Turkish)), "ılık iklim");
    EXPECT_EQ(toUtf8(upperCase(U"island")), "ISLAND");
    EXPECT_NE(caseless(U"kır", Casing::Turkish), caseless(U"kir", Casing::Turkish));
}

TEST(LetterCase, GreekInCapitalsHasNoTonosAndEndsAWordWithItsOwnSigma) {
    EXPECT_EQ(toUtf8(upperCase(U"Ένας ήλιος ή το τσάι, πρωτεΐνη")),
              "ΕΝΑΣ ΗΛΙΟΣ Ή ΤΟ ΤΣΑΪ, ΠΡΩΤΕΪΝΗ");
    EXPECT_EQ(toUtf8(lowerCase(U"ΣΕΙΣΜΟΣ, ΦΩΣ")), "σεισμος, φως");
    EXPECT_EQ(toUtf8(upperCase(U"été")), "ÉTÉ");
}

TEST(LetterCase, ASentenceBeginsAsItsLanguageHasIt) {
    EXPECT_EQ(toUtf8(capitalised(U"iki", Casing::Turkish)), "İki");
    EXPECT_EQ(toUtf8(capitalised(U"ijs", Casing::Dutch)), "IJs");
    EXPECT_EQ(toUtf8(capitalised(U"ik", Casing::Dutch)), "Ik");
    EXPECT_EQ(toUtf8(capitalised(U"ένας", Casing::Usual)), "Ένας");
}

}  // namespace
}  // namespace qd
