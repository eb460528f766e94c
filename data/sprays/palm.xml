<!-- A few leaflets of a feather palm, for cards set along both sides of a stem that is the frond's rachis. -->
<spray length="0.7" aspect="0.5" flutter="6" shade="0.35" twigs_on_top="false">
  <leaf outline="lanceolate" length="0.665" width="0.062" widest="0.35" point="0.9" veins="0" stalk="0" color="#4a6a2a"
        vein_color="#778a3e" color_variation="0.2" translucency="0.55"/>
  <twig length="0.01" thickness="0">
    <scatter per_node="0" at_tip="5" angle="17" angle_variation="1.5" around="0" tumble="9" gap="0" fold="28" curl="14"
             scale_variation="0.04" young="0"/>
  </twig>
</spray>
