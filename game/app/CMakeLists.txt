wizardchess_layer(app PUBLIC wc_scene wc_match wc_script PRIVATE wc_physics)
