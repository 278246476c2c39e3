wizardchess_tests(app wc_app wc_assets)
add_dependencies(app_tests statues)
