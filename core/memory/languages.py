"""The languages that a student may choose. The name goes into prompts, so it is never free text."""

_NAMES = """
    English; Afrikaans; Amharic አማርኛ; Arabic العربية; Assamese অসমীয়া; Bengali বাংলা bangla;
    Bulgarian български; Catalan català; Chinese 中文 mandarin; Croatian hrvatski; Czech čeština;
    Danish dansk; Dutch nederlands; Filipino tagalog; Finnish suomi; French français francais;
    German deutsch; Greek ελληνικά; Gujarati ગુજરાતી; Hausa; Hebrew עברית; Hindi हिन्दी हिंदी;
    Hinglish; Hungarian magyar; Indonesian; Irish gaeilge; Italian italiano; Japanese 日本語;
    Kannada ಕನ್ನಡ; Kazakh қазақша; Korean 한국어; Lithuanian lietuvių; Malay melayu;
    Malayalam മലയാളം; Marathi मराठी; Nepali नेपाली; Norwegian norsk; Odia ଓଡ଼ିଆ; Pashto پښتو;
    Persian فارسی farsi; Polish polski; Portuguese português portugues; Punjabi ਪੰਜਾਬੀ;
    Romanian română; Russian русский; Serbian српски; Sinhala සිංහල; Slovak slovenčina; Somali;
    Spanish español espanol; Swahili kiswahili; Swedish svenska; Tamil தமிழ்; Telugu తెలుగు;
    Thai ไทย; Turkish türkçe; Ukrainian українська; Urdu اردو; Uzbek; Vietnamese; Welsh cymraeg;
    Yoruba; Zulu isizulu
"""

# Each way of writing a language's name, and its English name.
LANGUAGES = {
    name.casefold(): names[0] for names in map(str.split, _NAMES.split(";")) for name in names
}
