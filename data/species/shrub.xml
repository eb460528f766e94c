<?xml version="1.0" encoding="UTF-8"?>
<!-- A privet-like shrub: many thin stems from one stool, leafy down to the ground. -->
<tree name="Shrub">
  <wood wood_stiffness="8" wood_density="900" leaf_load="0.03"/>
  <season turn_start="0.7" fall_start="0.83" autumn_color_1="#9c9434" autumn_color_2="#a8582a"
          autumn_color_3="#7c2c28"/>
  <bark file="../barks/shrub.xml"/>
  <spray file="../sprays/shrub.xml"/>
  <mesh edge_length="0.025" root_flare="0.3" root_flare_height="0.2" bark_tile="0.25" lobes="0"
        leaf_layout="cluster" leaf_fold="38"/>
  <envelope bottom="0.1" top="2.2" width="3" profile="0:0.8 0.35:1 0.75:0.75 1:0.3" roughness="0.25"/>
  <trunk count="12" spread="0.2" angle="42" angle_variation="8" angle_curve="0:0.1 1:1.5" length="2"
         length_variation="0.25" length_curve="0:1 1:0.7" radius="0.022" segments="6" segment_bias="0.2"
         noise="14" pull="0.4">
    <leaves count="1" start="0.9" angle="10" size="0.55" aspect="0.8"/>
  </trunk>
  <level count="9" start="0.18" end="0.92" angle="50" length_ratio="0.42" radius_ratio="0.8"
         radius_power="0.8" segments="3" pull="0.3">
    <leaves count="3" start="0.3" angle="25" size="0.55" aspect="0.8"/>
  </level>
  <level count="2" start="0.3" end="0.8" length="0.42" radius="0.003" segments="2" prune="0">
    <leaves count="2" start="0" end="0.8" angle="30" size="0.55" aspect="0.8"/>
  </level>
  <impostor light="0.961 0.962 0.91" area="1.044" contrast="0.02" noon="0.063" in_line="0.002"/>
  <retouch lod="1" light="0.997 0.992 0.995" area="1.004" contrast="0.057"/>
  <retouch lod="2" light="0.975 0.986 0.968" area="0.999" contrast="0.018"/>
  <retouch lod="3" light="1.041 1.023 1.033" area="1.002" contrast="0.014"/>
</tree>
