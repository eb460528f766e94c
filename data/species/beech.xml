<?xml version="1.0" encoding="UTF-8"?>
<!-- A beech: a smooth grey column under a great dome, with its foliage in flat, drooping tiers. -->
<tree name="Beech">
  <wood wood_stiffness="9.5" wood_density="865" leaf_load="0.085"/>
  <season bud_start="0.22" turn_start="0.67" fall_start="0.81" spring_color="#8aac3c"
          autumn_color_1="#c8a030" autumn_color_2="#bc6e24" autumn_color_3="#8e4a20"/>
  <bark file="../barks/beech.xml"/>
  <spray file="../sprays/beech.xml"/>
  <mesh edge_length="0.14" max_sides="20" root_flare="0.7" root_flare_height="1.5" lobe_depth="0.05"
        bark_noise="0.025" leaf_layout="creased" leaf_fold="22"/>
  <envelope bottom="2" top="21.5" width="17" profile="0:0.85 0.25:1 0.6:0.82 0.88:0.45 1:0.15"/>
  <trunk length="21" radius="0.45" radius_curve="0:1 0.22:0.84 0.45:0.44 0.7:0.15 0.9:0.055 1:0"
         segments="14" noise="7" pull="0.5" base_forks="3" fork_start="0.22" fork_angle="24"
         fork_balance="0.5" fork_radius="0.6" fork_depth="1" fork_children="0.85"/>
  <roots count="7" start="0.015" end="0.028" length="1.9" radius_ratio="0.45"
         radius_curve="0:1 0.35:0.6 0.7:0.3 1:0" segments="5"/>
  <level count="20" start="0.12" end="0.95" angle="56" angle_curve="0:1.35 0.4:1 1:0.65" length_ratio="0.38"
         length_curve="0:1.1 0.4:0.8 1:0.33" radius_ratio="0.85" radius_limit="0.85" segments="6" noise="15"
         pull="0.8" pull_curve="0:0.4 0.5:-0.8 1:-0.8"/>
  <level spacing="0.55" start="0.3" end="0.94" rotate="180" azimuth_variation="10" angle="48"
         length_ratio="0.36" radius_ratio="0.7" segments="3" pull="-0.1" prune="0.5">
    <leaves count="2" start="0.55" rotate="180" azimuth_variation="10" angle="25" size="0.9"/>
  </level>
  <level spacing="0.5" start="0.25" end="0.88" rotate="180" azimuth_variation="15" length="0.95"
         radius="0.009" segments="1" pull="0" prune="0">
    <leaves count="2" start="0.1" end="0.85" rotate="180" azimuth_variation="10" angle="35" size="0.9"
            droop="0.35" face_up="0.9" roll_variation="25"/>
  </level>
</tree>
