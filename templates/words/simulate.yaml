intention: {en: Be the last one standing, es: Ser el último en pie}
