from partytable.words.lexicon import bundled


def may_volunteer(word, language):
    lexicon = bundled(language)
    return word in lexicon.words and word not in lexicon.offensive
