wizardchess_tests(audio wc_audio)
