<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="specimen.boards.NoThirteen" init="1">
  <implementation class="specimen.boards.NoThirteen"/>
  <service><provide interface="gomoku.api.rules.BoardService"/></service>
  <property name="service.ranking" type="Integer" value="10"/>
  <property name="specimen" value="true"/>
  <reference name="next" interface="gomoku.api.rules.BoardService" target="(!(specimen=*))" parameter="0"/>
</scr:component>
