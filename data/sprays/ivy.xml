<!-- One leaf of English ivy on its stalk. -->
<spray length="0.12" resolution="192" sprites="4" frames="1">
  <leaf outline="ivy" length="0.074" width="0.56" stalk="0.6" veins="4" color="#2c4a22" vein_color="#7c9464" stalk_color="#66603a"
        color_variation="0.3" translucency="0.3"/>
  <place curl="18" fold="9"/>
</spray>
